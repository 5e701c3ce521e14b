// A player at one board: about to start, playing, paused, or watching a proof. Each page that shows Piper extends it
// with where a board comes from and where its result goes.

import { asFailure, type Schemas } from "../shell/api.ts";
import { celebrate } from "../shell/celebrate.ts";
import { sounds } from "../shell/sound.ts";
import { remember } from "../shell/storage.ts";
import { Watched } from "../shell/watched.ts";
import { accompany } from "./feedback.ts";
import { Play, type Progress } from "./play.ts";
import type { Move } from "./rules.ts";
import { proofOf, type Round } from "./server.ts";

export interface State {
  /** While it is `ready`, the board is a backdrop to the Start button. A finished game is still `playing`. */
  phase: "ready" | "lesson" | "playing" | "paused" | "proof";
  round: Round;
  play: Play;
  /** Whether the server is being asked for a deal or a proof. */
  waiting?: boolean;
  /** Why the last thing that the player tried did not happen. */
  refusal?: string;
  upload?: "sending" | "delayed" | Schemas["PiperVerdict"] | { refused: string };
  /** The place in the top five that is waiting for initials. */
  rank?: number;
}

/** An unfinished game, as it is kept for the next visit. */
export interface Saved {
  round: Round;
  progress: Progress;
}

const REFUSAL_MS = 2500;

export abstract class Sitting {
  readonly state: Watched<State>;
  /** The tools that this page has. */
  readonly offers = { newGame: true, pause: true, retry: true };
  readonly #savedAs: string | undefined;
  #stoppedAt: Progress;
  #refusalTimer = 0;

  /** An unfinished game is kept in local storage under `savedAs`, if that is given. */
  constructor(opening: State, savedAs?: string) {
    this.state = new Watched(opening);
    this.#savedAs = savedAs;
    this.#stoppedAt = opening.play.progress();
    this.enter(opening);
    if (!savedAs) return;
    document.addEventListener("visibilitychange", () => document.hidden && this.#leave());
    addEventListener("pagehide", () => this.#leave());
  }

  /** The player has pressed Start or New game. */
  abstract start(): Promise<void>;

  /** The sludge has drained or spilled. */
  protected abstract ended(state: State): void;

  retry(): void {
    const { round } = this.state.value;
    this.begin({ ...round, unranked: round.pace === "calm" ? "calm" : "retry" });
  }

  async showProof(): Promise<void> {
    const { round } = this.state.value;
    const proof = await this.waitFor(proofOf(round));
    if (proof) this.enter({ phase: "proof", round: { ...round, proof }, play: new Play(round, undefined, proof) });
  }

  /** The move that the lesson is waiting for, and its number. */
  lessonStep(): { step: number; move: Move | undefined } {
    const { round, play } = this.state.value;
    const step = play.progress().moves.length;
    return { step, move: round.proof?.[step]?.move };
  }

  make(move: Move): void {
    const { phase, play } = this.state.value;
    if ((phase !== "playing" && phase !== "lesson") || play.view.value.outcome) return;
    try {
      if (phase === "lesson" && JSON.stringify(move) !== JSON.stringify(this.lessonStep().move)) return;
      play.make(move);
      if (this.state.value.refusal) this.change({ refusal: undefined });
    } catch (refusal) {
      if (!play.view.value.outcome) this.refuse((refusal as Error).message);
    }
  }

  refuse(refusal: string): void {
    this.change({ refusal });
    clearTimeout(this.#refusalTimer);
    this.#refusalTimer = window.setTimeout(() => this.change({ refusal: undefined }), REFUSAL_MS);
  }

  pause(): void {
    const { phase, round, play } = this.state.value;
    if (!this.offers.pause || phase !== "playing" || round.pace === "calm" || play.frame().view.outcome) return;
    this.#stoppedAt = play.progress();
    this.change({ phase: "paused", round: { ...round, unranked: round.unranked ?? "paused" } });
  }

  resume(): void {
    if (this.state.value.phase === "paused") this.begin(this.state.value.round, this.#stoppedAt);
  }

  protected change(change: Partial<State>): void {
    this.state.set({ ...this.state.value, ...change });
  }

  protected begin(round: Round, from?: Progress): void {
    this.enter({ phase: "playing", round, play: new Play(round, from) });
    // A page's first sound costs a few frames, which are better lost now than at the first move.
    sounds.place();
    // A deal can arrive after the player has gone to another tab.
    if (document.hidden) this.#leave();
  }

  protected enter(state: State): void {
    this.state.set(state);
    this.#keep(undefined);
    if (state.phase !== "ready") accompany(state.play, state.phase === "proof" ? sounds.win : celebrate);
    state.play.view.watch(({ outcome }) => {
      if (!outcome || state.phase === "ready") return;
      this.#keep(undefined);
      this.ended(state);
    });
  }

  /** The answer, unless it failed or the player has moved on meanwhile. */
  protected async waitFor<T>(asked: Promise<T>): Promise<T | undefined> {
    const { play } = this.state.value;
    const stillWanted = () => this.state.value.play === play;
    this.change({ waiting: true });
    try {
      const answer = await asked;
      return stillWanted() ? answer : undefined;
    } catch (cause) {
      if (stillWanted()) this.change({ waiting: false });
      this.refuse(asFailure(cause).message);
      return undefined;
    }
  }

  #keep(saved: Saved | undefined): void {
    if (this.#savedAs) remember(this.#savedAs, saved);
  }

  #leave(): void {
    this.pause();
    const { phase, round, play } = this.state.value;
    if (phase === "paused") this.#keep({ round, progress: this.#stoppedAt });
    if (phase === "playing" && !play.view.value.outcome) this.#keep({ round, progress: play.progress() });
  }
}

/** A kept game goes on where it stopped: paused, if it has a clock. */
export function resumed({ round, progress }: Saved): State {
  return { phase: round.pace === "calm" ? "playing" : "paused", round, play: new Play(round, progress) };
}
