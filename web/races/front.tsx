// The races' front page: start one in any puzzle, or join one.

import { RACE_SEATS } from "#facts";
import { JoinPanel } from "../rooms/CodeForm.tsx";
import type { Schemas } from "../shell/api.ts";
import { Panel } from "../shell/GameLayout.tsx";
import { gameName } from "../shell/games.ts";
import { mount } from "../shell/mount.tsx";
import { Rules } from "./Rules.tsx";
import { StartRace } from "./StartRace.tsx";
import "./front.css";

const CHOICES: Schemas["RoomChoice"][] = [{ game: "minesweeper" }, { game: "congestion" }, { game: "piper" }];

mount(
  <div class="page race-front">
    <div>
      <h1>Race your friends</h1>
      <p class="hint">
        {RACE_SEATS.min} to {RACE_SEATS.max} players, each on their own screen, on the same board at the same time.
      </p>
    </div>
    <ul>
      {CHOICES.map((choice) => (
        <li key={choice.game} class="panel" data-game={choice.game}>
          <img src={`/posters/${choice.game}.svg`} alt="" width="480" height="360" />
          <StartRace choice={choice} class="primary">
            {gameName(choice.game)}
          </StartRace>
        </li>
      ))}
    </ul>
    <JoinPanel />
    <Panel title="How it works">
      <Rules goal="Solve it as fast as you can." wreck="a mine or a spill" />
    </Panel>
  </div>,
);
