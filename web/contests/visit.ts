// One visit to a daily or a challenge: what the server last said of it, and the requests that play it.

import { answer, api, asFailure, type Failure, type Schemas } from "../shell/api.ts";
import { insist, refusalOr } from "../shell/retry.ts";
import { recall, remember } from "../shell/storage.ts";
import { Watched } from "../shell/watched.ts";
import { atMidnight } from "./midnight.ts";

export type Contest = Schemas["Contest"];
type Turn = Schemas["ContestTurn"];
type Reply = Schemas["ContestReply"];

/** For a game that is sent whole at its end. Both outlast the page. */
interface Run {
  ticket?: string | undefined;
  unsent?: Turn;
}

/** The boards whose games this browser keeps. */
const MOST_KEPT = 30;
const keysOf = (id: string) => ({ game: `contest.${id}.game`, run: `contest.${id}.run` });

/** An empty id is a link that was cut short, and the server says so. */
export const fetchContest = (id: string) =>
  answer(api.GET("/api/contests/{contest}", { params: { path: { contest: id || "_" } } }));

export class Visit {
  readonly contest: Watched<Contest>;
  /** Why moves are not getting through, while they are not. */
  readonly trouble = new Watched<string | undefined>(undefined);
  /** Where the game keeps its moves in local storage, apart from the game on its own page. */
  readonly savedAs: string;
  readonly #runKey: string;
  #run: Run;
  #starting: Promise<unknown> = Promise.resolve();

  constructor(contest: Contest) {
    this.contest = new Watched(contest);
    ({ game: this.savedAs, run: this.#runKey } = keysOf(contest.id));
    this.#run = recall<Run>(this.#runKey) ?? {};
    forgetOldest(contest.id);
    if (contest.closesIn !== null) atMidnight(contest.closesIn, () => this.refresh());
    if (this.#run.unsent) void this.#deliver(this.#run.unsent);
  }

  /** Whether a run has been started here, and has not ended. */
  get isRunning(): boolean {
    return this.#run.ticket !== undefined;
  }

  /** If it fails, what is shown stays. */
  async refresh(): Promise<void> {
    await fetchContest(this.contest.value.id).then(
      (contest) => this.contest.set(contest),
      () => undefined,
    );
  }

  /** Starts the clock, in one try. */
  start(): Promise<Reply> {
    const started = this.#ask({}).then((reply) => {
      this.#keep({ ...this.#run, ticket: reply.ticket ?? undefined });
      return reply;
    });
    this.#starting = started.catch(() => undefined);
    return started;
  }

  /** Sends a whole game. While an earlier one is still on its way, that is the one that counts. */
  async finish(turn: Turn): Promise<Reply | undefined> {
    await this.#starting;
    if (this.#run.unsent) return undefined;
    const unsent = { ...turn, ticket: this.#run.ticket };
    this.#keep({ unsent });
    return this.#deliver(unsent);
  }

  /** Keeps trying for as long as the failure may pass. The first ending stands, so a repeat is safe. */
  async send(turn: Turn): Promise<Reply> {
    const noteDelay = ({ message }: Failure) => this.trouble.set(`${message} Your moves are kept, and will be sent.`);
    const reply = await refusalOr(insist(() => this.#ask(turn), noteDelay));
    const isRefused = reply instanceof Error;
    this.trouble.set(isRefused && reply.code !== "bad_ticket" ? reply.message : undefined);
    if (isRefused) throw reply;
    return reply;
  }

  async #deliver(turn: Turn): Promise<Reply | undefined> {
    const reply = await this.send(turn).catch((cause) => {
      // Signing in changes the cookie that the ticket was bound to, and the server still has the attempt.
      const ticketless = () => this.send({ ...turn, ticket: undefined }).catch(() => undefined);
      return asFailure(cause).code === "bad_ticket" ? ticketless() : undefined;
    });
    this.#keep({ ticket: this.#run.ticket });
    return reply;
  }

  async #ask(body: Turn): Promise<Reply> {
    const { id, counts } = this.contest.value;
    const reply = await answer(api.POST("/api/contests/{contest}/moves", { params: { path: { contest: id } }, body }));
    // It has just ended, or midnight or another device got there first.
    if (counts && (reply.verdict || (!reply.counts && !body.ticket))) void this.refresh();
    return reply;
  }

  #keep(run: Run): void {
    this.#run = run;
    remember(this.#runKey, run);
  }
}

function forgetOldest(latest: string): void {
  const ids = [latest, ...(recall<string[]>("contests") ?? []).filter((id) => id !== latest)];
  for (const key of ids.splice(MOST_KEPT).flatMap((id) => Object.values(keysOf(id)))) remember(key, undefined);
  remember("contests", ids);
}
