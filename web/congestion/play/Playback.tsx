// The solution, played from the start on a game of its own, so that the player's position is there afterwards.

import { useEffect, useMemo, useState } from "preact/hooks";
import { IconButton } from "../../shell/controls.tsx";
import { NEXT, PAUSE, PLAY, PREVIOUS } from "../../shell/icons.tsx";
import { takeFocus } from "../../shell/input/focus.ts";
import { Game, type GameView, type Rule } from "../rules.ts";
import { Board } from "./Board.tsx";
import { describeMove } from "./hints.ts";

const STEP_MS = 750;

interface Props {
  board: string;
  rule: Rule;
  moves: string[];
  onClose(): void;
}

export function Playback({ board, rule, moves, onClose }: Props) {
  const [shown, setShown] = useState(0);
  const [paused, setPaused] = useState(false);
  const view = useMemo(() => viewAfter(board, rule, moves.slice(0, shown)), [shown]);
  const running = !paused && !view.solved;
  useEffect(() => {
    const timer = running ? setTimeout(() => setShown(shown + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown, running]);

  function step(by: number) {
    setPaused(true);
    setShown(shown + by);
  }

  function toggle() {
    if (view.solved) setShown(0);
    setPaused(running);
  }

  const last = moves[shown - 1];
  return (
    <>
      <Board view={view} />
      <div class="dock">
        <div class="row tools">
          <IconButton icon={PREVIOUS} label="Step back" disabled={shown === 0} onClick={() => step(-1)} />
          <IconButton icon={running ? PAUSE : PLAY} label={running ? "Pause" : "Play"} onClick={toggle} />
          <IconButton icon={NEXT} label="Step forward" disabled={view.solved} onClick={() => step(1)} />
          <button type="button" class="button primary" ref={takeFocus} onClick={onClose}>
            My turn
          </button>
        </div>
        <p class="hint" role="status">
          {last
            ? `Move ${shown} of ${moves.length}: ${describeMove(view, last).words}.`
            : "The solution, from the start."}
        </p>
      </div>
    </>
  );
}

function viewAfter(board: string, rule: Rule, moves: string[]): GameView {
  const game = new Game(board, rule, moves);
  const view = game.view();
  game.free();
  return view;
}
