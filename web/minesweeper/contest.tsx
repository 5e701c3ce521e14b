// Minesweeper's daily and its challenges.

import "./minesweeper.css";
import { useEffect, useMemo } from "preact/hooks";
import { mountContest } from "../contests/page.tsx";
import type { Visit } from "../contests/visit.ts";
import { Icon, RESTART } from "../shell/icons.tsx";
import { useKeys } from "../shell/input/keys.ts";
import { useWatched } from "../shell/watched.ts";
import type { Overlay } from "./board/tiles.ts";
import { ContestGame, START_HERE } from "./contest-game.ts";
import { useHelp } from "./hints/useHelp.tsx";
import { HowToPlay } from "./Panels.tsx";
import { Result } from "./Result.tsx";
import { hasEnded } from "./record.ts";
import { Sweeper } from "./Sweeper.tsx";

function Stage({ attempt, visit }: { attempt: ContestGame; visit: Visit }) {
  const kept = useWatched(attempt.kept);
  const { game } = kept;
  const board = useMemo(() => attempt.shown(), [kept]);
  const ready = board.status === "ready";
  const overlay = useMemo((): Overlay => ({ lights: ready ? [[attempt.start, "start"]] : [] }), [ready]);
  const strayed = useWatched(attempt.strayed);
  useEffect(() => {
    const tile = document.querySelector("[data-light=start]");
    const mayBeHidden = tile && (tile.closest(".pans") || tile.getBoundingClientRect().bottom > innerHeight);
    if (mayBeHidden) tile.scrollIntoView({ block: "nearest", inline: "center" });
  }, [ready, strayed]);
  const help = useHelp({
    board,
    near: game.log.moves.at(-1)?.offset,
    onHint: () => attempt.noteHint(),
    price: "A hint marks this attempt as assisted",
    tape: (tools) => tools.tapeOf(game),
  });
  useKeys({ n: () => attempt.again() });
  const again = (
    <button type="button" class="button" onClick={() => attempt.again()}>
      <Icon path={RESTART} /> Play again
    </button>
  );
  return (
    <Sweeper
      board={board}
      runner={attempt}
      help={help}
      overlay={overlay}
      notice={useWatched(visit.trouble)}
      middle={
        <div class="contest-cue">
          {ready && <p class={strayed ? "hint bad" : "hint"}>{START_HERE}</p>}
          {hasEnded(board.status) && again}
        </div>
      }
    />
  );
}

function Figures({ attempt }: { attempt: ContestGame }) {
  const { game } = useWatched(attempt.kept);
  if (!game.ending) return null;
  return (
    <Result
      title="This game"
      figures={game.ending.figures}
      millis={game.elapsed}
      waited={game.log.waited}
      tape={(tools) => tools.tapeOf(game)}
    />
  );
}

mountContest((visit) => {
  const attempt = new ContestGame(visit);
  return {
    stage: <Stage attempt={attempt} visit={visit} />,
    tellsTrouble: true,
    panels: (
      <>
        <Figures attempt={attempt} />
        <HowToPlay>
          <p class="hint">The clock starts at the marked tile. A win with a hint ranks behind all without.</p>
        </HowToPlay>
      </>
    ),
  };
});
