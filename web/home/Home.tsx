// The home page.

import { RACE_SEATS } from "#facts";
import { Dailies } from "./Dailies.tsx";
import { Posters } from "./Posters.tsx";

export function Home() {
  return (
    <div class="home">
      <div class="welcome">
        <h1>
          Pull up a chair. <em>Pick a game.</em>
        </h1>
        <p>Puzzles for a quiet minute and cards for a full room. No&nbsp;account, no adverts, nothing to install.</p>
      </div>
      <Posters />
      <section class="dailies" aria-labelledby="dailies-title">
        <Dailies />
      </section>
      <section class="panel row spread wrap" aria-label="Races">
        <div>
          <h2>Race your friends</h2>
          <p class="hint">
            Any of the three puzzles, live, on the same board. For {RACE_SEATS.min} to {RACE_SEATS.max} players.
          </p>
        </div>
        <a class="button primary" href="/race">
          Start a race
        </a>
      </section>
      <p class="hint colophon">
        Parlor is free software that anyone can host. <a href="/credits.txt">Credits</a>
      </p>
    </div>
  );
}
