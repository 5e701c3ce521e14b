// The New game button, and the no-guess switch beside it.

import { announce } from "../shell/announce.ts";
import { Switch } from "../shell/controls.tsx";
import { Icon, RESTART } from "../shell/icons.tsx";
import { useKeys } from "../shell/input/keys.ts";
import type { Level } from "./levels.ts";

interface Props {
  level: Level;
  ended: boolean;
  onStart(level: Level): void;
}

export function NewGame({ level, ended, onStart }: Props) {
  function start(noGuess = level.noGuess) {
    onStart({ ...level, noGuess });
    announce("New game.");
  }
  useKeys({ n: () => start(), f2: () => start() });
  return (
    <div class="row new-game">
      <button type="button" class={ended ? "button primary" : "button"} onClick={() => start()}>
        <Icon path={RESTART} /> New game
      </button>
      <Switch on={level.noGuess} onChange={start}>
        No guess
      </Switch>
    </div>
  );
}
