// The practice page: unranked games that need no server, with undo and pause.

import "./practice.css";
import { useMemo } from "preact/hooks";
import { IconButton } from "../../shell/controls.tsx";
import { GameLayout, Panel } from "../../shell/GameLayout.tsx";
import { PAUSE, UNDO } from "../../shell/icons.tsx";
import { takeFocus, useFocusOnReturn } from "../../shell/input/focus.ts";
import { useKeys } from "../../shell/input/keys.ts";
import { mount } from "../../shell/mount.tsx";
import { remembered } from "../../shell/storage.ts";
import { useWatched, Watched } from "../../shell/watched.ts";
import type { Overlay } from "../board/tiles.ts";
import { useHelp } from "../hints/useHelp.tsx";
import { LevelPicker } from "../LevelPicker.tsx";
import { FIRST_LEVEL, type Level } from "../levels.ts";
import { NewGame } from "../NewGame.tsx";
import { HowToPlay } from "../Panels.tsx";
import { Result } from "../Result.tsx";
import { hasEnded } from "../record.ts";
import { boardName, loadRules } from "../rules.ts";
import { type Runner, Sweeper } from "../Sweeper.tsx";
import { TOOLS_MISSING } from "../tools.ts";
import { Bests, offerBest, useBest } from "./bests.tsx";
import { boardInAddress, boardInFile } from "./imports.ts";
import { freshGame, gameOn, LocalGame } from "./local-game.ts";

const game = new LocalGame(remembered("minesweeper.practice", freshGame(FIRST_LEVEL)));
game.onEnd = ({ status, level, elapsed }) => {
  if (status === "won" && !game.state.value.aided) offerBest(boardName(level), elapsed);
};

const refusal = new Watched<string | undefined>(undefined);
const refuse = (cause: unknown) => refusal.set(cause instanceof Error ? cause.message : `${cause}`);

/** Whatever the rules refuse leaves the game as it was, and is said over the board. */
function attempt<T>(act: () => T): T | undefined {
  refusal.set(undefined);
  try {
    return act();
  } catch (cause) {
    refuse(cause);
    return undefined;
  }
}

const runner: Runner = { shown: () => game.shown(), play: (move) => attempt(() => game.play(move)) ?? false };
const start = (level: Level) => attempt(() => game.start(freshGame(level)));

function openFile(file: File | undefined): void {
  if (file) boardInFile(file).then((tape) => attempt(() => game.start(gameOn(tape))), refuse);
}

function openAddress(): void {
  const tape = attempt(() => boardInAddress(location.hash));
  if (!tape) return;
  game.start(gameOn(tape));
  // A reload should resume the game, not begin it again.
  history.replaceState(null, "", location.pathname);
}

function Practice() {
  const { tape, aided } = useWatched(game.state);
  const board = game.shown();
  const { level, status, paused, figures, elapsed } = board;
  const running = status !== "ready" && !hasEnded(status);
  const help = useHelp({
    board,
    near: tape.log.at(-1)?.offset,
    onHint: () => game.noteHint(),
    price: "A game with a hint sets no best",
    tape: () => tape,
  });
  const startAt = status === "ready" ? tape.start : undefined;
  const overlay = useMemo((): Overlay => ({ lights: startAt === undefined ? [] : [[startAt, "start"]] }), [startAt]);
  const isBest = useBest(boardName(level)) === elapsed && status === "won" && !aided;
  const togglePause = () => (paused ? game.resume() : game.pause());
  useFocusOnReturn(".minefield", Boolean(paused));
  useKeys({ p: togglePause, u: () => game.undo(), z: () => game.undo() });

  return (
    <GameLayout
      title="Practice"
      choices={<LevelPicker level={level} onStart={start} />}
      panels={
        <>
          {figures && (
            <Result
              title={isBest ? "Your best time!" : "This game"}
              figures={figures}
              millis={elapsed}
              tape={() => tape}
              challenge={{ assisted: aided }}
            />
          )}
          <Files />
          <HowToPlay known keys={{ U: "Undo", P: "Pause" }} />
          <Bests playing={boardName(level)} />
        </>
      }
    >
      <Sweeper
        board={board}
        runner={runner}
        held={paused}
        notice={useWatched(refusal)}
        help={help}
        overlay={overlay}
        middle={<NewGame level={level} ended={hasEnded(status)} onStart={start} />}
        curtain={
          paused && (
            <button type="button" class="button primary" ref={takeFocus} onClick={togglePause}>
              Resume
            </button>
          )
        }
      >
        <IconButton icon={UNDO} label="Undo" disabled={paused || tape.log.length === 0} onClick={() => game.undo()} />
        {!hasEnded(status) && (
          <IconButton icon={PAUSE} label="Pause" disabled={!running || paused} onClick={togglePause} />
        )}
      </Sweeper>
    </GameLayout>
  );
}

function Files() {
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    openFile(input.files?.[0]);
    // Choosing the same file again should open it again.
    input.value = "";
  }
  return (
    <Panel title="Off the record">
      <p class="hint">
        Practice runs in this browser, and nothing is ranked. Open or drop an MBF board from another program; a target
        marks a safe tile to start on.
      </p>
      <div class="row afterwards">
        <label class="button file">
          Open MBF file
          <input type="file" class="unseen" onChange={choose} />
        </label>
        <a class="button" href="/minesweeper">
          Play ranked
        </a>
      </div>
    </Panel>
  );
}

function begin(): void {
  openAddress();
  addEventListener("hashchange", openAddress);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
  document.addEventListener("visibilitychange", () => document.hidden && game.pause());
  mount(<Practice />);
}

loadRules().then(begin, () => mount(<p class="empty">{TOOLS_MISSING}</p>));
