// The cards that lie over the board: before a game, and while it is paused.

import { takeFocus } from "../shell/input/focus.ts";
import type { Sitting } from "./sitting.ts";

const RANKED = "Every board can be won. Pausing or leaving the tab makes a run unranked.";

export function StartCard({ session, waiting }: { session: Sitting; waiting?: boolean }) {
  return (
    <div class="piper-card panel stack">
      <button type="button" class="button primary" disabled={waiting} onClick={() => session.start()}>
        {waiting ? "Dealing…" : "Start"}
      </button>
      <p class="hint">{session.state.value.round.terms ?? RANKED}</p>
    </div>
  );
}

export function PauseCard({ session }: { session: Sitting }) {
  return (
    <div class="piper-card panel stack">
      <h2>Paused</h2>
      <p>The board is hidden while the sludge stands still.</p>
      <button ref={takeFocus} type="button" class="button primary" onClick={() => session.resume()}>
        Carry on
      </button>
    </div>
  );
}
