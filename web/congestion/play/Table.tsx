// One board in play, with its gauges and controls.

import { useState } from "preact/hooks";
import { announce } from "../../shell/announce.ts";
import { celebrate } from "../../shell/celebrate.ts";
import { IconButton } from "../../shell/controls.tsx";
import { counted } from "../../shell/format.ts";
import { BULB, Icon, PLAY, REDO, RESTART, UNDO } from "../../shell/icons.tsx";
import { useFocusOnReturn } from "../../shell/input/focus.ts";
import { useKeys } from "../../shell/input/keys.ts";
import { useLoading } from "../../shell/loading.tsx";
import { useWatched } from "../../shell/watched.ts";
import { bestOn, bests, recordSolve, type Solve } from "../records.ts";
import type { Game, GameView, Rule } from "../rules.ts";
import { solver } from "../solver/solver.ts";
import { RULE_NAMES, slideInWords } from "../words.ts";
import { SAVED, useAttempt } from "./attempt.ts";
import { Board, type Move } from "./Board.tsx";
import { Gauges } from "./Gauges.tsx";
import { findHint, type Hint } from "./hints.ts";
import { undoKeys } from "./keys.ts";
import { Playback } from "./Playback.tsx";
import { Result } from "./Result.tsx";
import { roll } from "./sounds.ts";
import "./table.css";

export interface TableProps {
  board: string;
  rule: Rule;
  /** Shown at once if it is known. Otherwise the solver finds it. */
  par?: number | undefined;
  /** Whether hints and the solution are on offer. */
  hints: boolean;
  /** A trial keeps neither its moves nor a best. */
  trial?: boolean | undefined;
  /** For a page with results of its own. The moves are kept apart under `savedAs`, or given in `from`. No best is kept. */
  hosted?: { savedAs?: string; from?: string[]; onMove?(view: GameView): void } | undefined;
  /** The player's pack that a solve counts in. */
  pack?: Solve["pack"];
  onSolve?: ((solve: Solve) => void) | undefined;
  onNext?: (() => void) | undefined;
}

const ADVICE: Record<Rule, string> = {
  free: "Get the red car to the exit. Drag a car, or tap one end.",
  glide: "Cars go as far as they can. Tap one end to send it that way.",
};

export const Table = (props: TableProps) => <FreshTable key={`${props.rule}/${props.board}`} {...props} />;

function FreshTable({ board, rule, par: knownPar, hints, trial, hosted, pack, onSolve, onNext }: TableProps) {
  const attempt = useAttempt(board, rule, hosted?.savedAs ?? (trial ? undefined : SAVED), hosted?.from);
  const keepsBest = !trial && !hosted;
  const { view, assisted } = attempt;
  const best = bestOn(useWatched(bests), board, rule);
  const search = useLoading(async () => ({ solution: await solver.solve(board, rule) }), []);
  const solution = search.value?.solution;
  const par = knownPar ?? solution?.moves.length;
  const [latestHint, setHint] = useState<Hint>();
  const hint = latestHint?.board === view.board ? latestHint : undefined;
  const [watching, setWatching] = useState(false);
  const [improved, setImproved] = useState(false);

  function slide({ letter, by }: Move) {
    const after = attempt.change((game) => game.slide(letter, by));
    const { moves, solved, cars } = after;
    hosted?.onMove?.(after);
    const moved = cars.find(({ car }) => car.letter === letter);
    if (!solved) {
      roll(by);
      return moved && announce(`${slideInWords(moved.car, by)}. ${counted(moves.length, "move")}.`);
    }
    const solve = { board, rule, moves, assisted, ...(pack && { pack }) };
    setImproved(keepsBest && recordSolve(solve) && best !== undefined);
    announce(`Solved in ${counted(moves.length, "move")}.`);
    celebrate();
    onSolve?.(solve);
  }

  function rewind(words: string, act: (game: Game) => void) {
    const after = attempt.change(act);
    hosted?.onMove?.(after);
    announce(`${words}. ${counted(after.moves.length, "move")}.`);
  }
  const undo = () => rewind("Undone", (game) => game.undo());
  const redo = () => rewind("Redone", (game) => game.redo());
  useKeys(view.solved || watching ? {} : undoKeys(undo, redo));

  useFocusOnReturn(".congestion-board", watching);

  function watch() {
    attempt.assist();
    setWatching(true);
  }

  function askForHint() {
    attempt.assist();
    void findHint(view, rule).then(setHint);
  }

  const gauges = <Gauges moves={view.moves.length} par={par} best={keepsBest && best} />;
  if (watching && solution) {
    return (
      <div class="congestion-table">
        {gauges}
        <Playback board={board} rule={rule} moves={solution.moves} onClose={() => setWatching(false)} />
      </div>
    );
  }

  const unsolvable = search.value && !solution && `This board cannot be solved under ${RULE_NAMES[rule]}.`;
  const offer = hosted
    ? undefined
    : () => ({ game: "congestion", finished: { board, rule, moves: view.moves }, assisted });
  const atStart = view.moves.length === 0;
  return (
    <div class="congestion-table">
      {gauges}
      <Board view={view} onSlide={slide} hint={hint?.move} />
      <div class="dock">
        {view.solved ? (
          <Result moves={view.moves.length} {...{ par, assisted, improved, offer, onNext }} onAgain={attempt.again} />
        ) : (
          <>
            <div class="row tools">
              <IconButton icon={UNDO} label="Undo" disabled={atStart} onClick={undo} />
              <IconButton icon={REDO} label="Redo" disabled={!view.canRedo} onClick={redo} />
              <IconButton
                icon={RESTART}
                label="Reset"
                disabled={atStart}
                onClick={() => rewind("Reset", (game) => game.reset())}
              />
              {hints && (
                <>
                  <button type="button" class="button" disabled={!!unsolvable} onClick={askForHint}>
                    <Icon path={BULB} /> Hint
                  </button>
                  <button
                    type="button"
                    class="button square"
                    aria-label="Watch the solution"
                    disabled={!solution}
                    onClick={watch}
                  >
                    <Icon path={PLAY} /> <span class="roomy-only">Solution</span>
                  </button>
                </>
              )}
            </div>
            <p class={`hint ${unsolvable ? "bad" : ""}`} role="status">
              {unsolvable || (hint?.words ?? (assisted ? "This solve will be marked as assisted." : ADVICE[rule]))}
            </p>
          </>
        )}
      </div>
    </div>
  );
}
