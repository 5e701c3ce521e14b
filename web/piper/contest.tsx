// Piper's daily and its challenges.

import "./piper.css";
import { mountContest } from "../contests/page.tsx";
import type { Visit } from "../contests/visit.ts";
import type { Schemas } from "../shell/api.ts";
import { recall } from "../shell/storage.ts";
import { Instructions } from "./Instructions.tsx";
import { Play } from "./play.ts";
import type { TimedMove } from "./rules.ts";
import { Stage } from "./Stage.tsx";
import type { Round } from "./server.ts";
import { resumed, type Saved, Sitting, type State } from "./sitting.ts";

const FOR_FUN = "Only a first run goes in the table.";

function opening({ contest, savedAs }: Visit): State {
  const saved = recall<Saved>(savedAs);
  if (saved) return resumed(saved);
  const { board, mode, calm } = contest.value.board as Schemas["PiperContestBoard"];
  const counting = calm ? "This run counts, and has no clock." : "This run counts. A pause marks it as assisted.";
  const round: Round = { board, mode, pace: calm ? "calm" : "timed", terms: contest.value.counts ? counting : FOR_FUN };
  return { phase: "ready", round, play: new Play({ ...round, pace: "calm" }) };
}

class ContestSitting extends Sitting {
  override readonly offers = { newGame: false, pause: true, retry: true };
  readonly #visit: Visit;

  constructor(visit: Visit) {
    super(opening(visit), visit.savedAs);
    this.#visit = visit;
  }

  async start(): Promise<void> {
    const { round } = this.state.value;
    const started = await this.waitFor(this.#visit.start());
    if (started) this.begin(started.counts ? round : { ...round, terms: FOR_FUN });
  }

  protected async ended({ phase, round, play }: State): Promise<void> {
    if (phase !== "playing" || !this.#visit.isRunning) return;
    const amend = (part: Partial<Round>) => this.change({ round: { ...this.state.value.round, ...part } });
    amend({ terms: FOR_FUN });
    const reply = await this.#visit.finish({ moves: play.progress().moves, assisted: round.unranked === "paused" });
    const proof = (reply?.answer as Schemas["PiperContestAnswer"] | undefined)?.proof;
    if (proof) amend({ proof: proof as TimedMove[] });
  }
}

mountContest((visit) => ({
  stage: (
    <div class="piper-contest">
      <Stage session={new ContestSitting(visit)} />
    </div>
  ),
  panels: (
    <Instructions>
      <p class="hint">
        New to it? <a href="/piper">Piper's own page</a> has a guided board.
      </p>
    </Instructions>
  ),
}));
