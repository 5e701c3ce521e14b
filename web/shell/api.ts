// The Worker's API, typed from its OpenAPI description.

import createClient from "openapi-fetch";
import type { components, paths } from "./schema.d.ts";
import { remembered } from "./storage.ts";
import { noteReply, THEIR_QUOTA } from "./trouble.ts";

export type Schemas = components["schemas"];

/** Why a call gave no answer. `message` is a sentence for the player. */
export class Failure extends Error {
  readonly code: string;
  /** 0 when the server was not reached. */
  readonly status: number;

  constructor(status: number, { error, message }: Schemas["Problem"]) {
    super(message);
    this.code = error;
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** Long enough for a slow link; a request still unanswered by then is taken for lost. */
const PATIENCE_MS = 20_000;

/** The display name as last seen, so that the header has it without a request. */
export const playerName = remembered<string | undefined>("name", undefined);

const send = (request: Request) => fetch(request.clone(), { signal: AbortSignal.timeout(PATIENCE_MS) }).then(noteReply);

let becomingGuest: Promise<void> | undefined;

/** Makes sure that this browser has a cookie. Callers share one request, or each would get a different one. */
export function becomeGuest(): Promise<void> {
  becomingGuest ??= answer(createClient<paths>({ fetch: send }).POST("/api/guest"))
    .then((me) => playerName.set(me.name))
    .finally(() => {
      becomingGuest = undefined;
    });
  return becomingGuest;
}

/** Use it through `answer`. A call that needs a cookie gets one first. */
export const api = createClient<paths>({
  async fetch(request) {
    await becomingGuest;
    const response = await send(request);
    if (response.status !== 401 || !(await response.clone().text()).includes("no_player")) return response;
    await becomeGuest();
    return send(request);
  },
});

/** The body of a call's reply. Throws a `Failure` if there is none. */
export async function answer<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await call.catch((cause) => {
    throw asFailure(cause);
  });
  if (response.ok) return data as T;
  const ours = typeof error === "object" && error !== null && "message" in error;
  const theirs =
    response.status === 429 ? THEIR_QUOTA : { error: "unavailable", message: "The server is not answering just now." };
  throw new Failure(response.status, ours ? (error as Schemas["Problem"]) : theirs);
}

export function asFailure(cause: unknown): Failure {
  return cause instanceof Failure ? cause : new Failure(0, { error: "offline", message: "There is no connection." });
}
