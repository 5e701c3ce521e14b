// The built Worker, unchanged, with its bindings watched from outside: so what it does behind a reply is counted too.
// Locally the Worker and its Durable Objects share one isolate, and so these counts.

import Worker, { Compute as BuiltCompute, RoomObject as BuiltRoom } from "../../build/worker/index.js";

let counts = {};
const count = (what, amount = 1) => {
  counts[what] = (counts[what] ?? 0) + amount;
};

/** The clock can be put forward, so that a long game need not be waited for. */
let skipped = 0;
globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length > 0 ? given : [Date.now()]));
  }
  static now = () => super.now() + skipped;
};

const watched = new WeakSet();

/** Puts `around` between each of a binding's methods and its callers. */
function watch(binding, methods, around) {
  const kind = Object.getPrototypeOf(binding);
  if (watched.has(kind)) return;
  watched.add(kind);
  for (const method of methods) {
    const original = kind[method];
    kind[method] = function (...given) {
      return around(() => original.apply(this, given), method);
    };
  }
}

/** The time during which anything is being waited for. */
const waits = { open: 0, since: 0, ended: 0 };
const waited = () => waits.ended + (waits.open > 0 ? performance.now() - waits.since : 0);

async function waitFor(call) {
  if (waits.open++ === 0) waits.since = performance.now();
  try {
    return await call();
  } finally {
    if (--waits.open === 0) waits.ended += performance.now() - waits.since;
  }
}

function watchBindings({ DB, KV, ASSETS, ROOM }) {
  watch(DB, ["batch"], async (call) => {
    const results = await waitFor(call);
    for (const { meta } of results) {
      count("rowsRead", meta.rows_read);
      count("rowsWritten", meta.rows_written);
    }
    return results;
  });
  watch(KV, ["get", "put", "delete"], (call, method) => {
    count(method === "get" ? "kvReads" : "kvWrites");
    return waitFor(call);
  });
  for (const fetcher of [ASSETS, ROOM.getByName("")]) watch(fetcher, ["fetch"], waitFor);
}

let latest;

export default {
  async fetch(request, env, context) {
    if (request.url.includes("/api/observed")) {
      skipped += Number(new URL(request.url).searchParams.get("skip"));
      const reply = Response.json({ counts, latest });
      counts = {};
      return reply;
    }
    if (!latest) watchBindings(env);
    count("requests");
    const [began, before] = [performance.now(), waited()];
    const worker = new Worker(context, env);
    const upkeep = () =>
      worker.scheduled({ cron: "", type: "scheduled", scheduledTime: Date.now() }).then(() => new Response());
    const response = await (request.url.endsWith("/api/upkeep") ? upkeep() : worker.fetch(request));
    latest = { millis: performance.now() - began, waited: Math.round(waited() - before) };
    // Every wait, in the entry that the benchmarks subtract. The Worker's own leaves out KV, rooms and static files.
    if (!response.webSocket) response.headers.set("server-timing", `d1;dur=${latest.waited}`);
    return response;
  },
};

const counting = (Built, events) => {
  class Counted {
    constructor(state, env) {
      const write = (call) => {
        count("objectRowsWritten");
        return call();
      };
      watch(state.storage, ["setAlarm"], (call) => {
        count("alarmsSet");
        return call();
      });
      watch(state.storage.kv, ["put"], write);
      this.built = new Built(state, env);
    }
  }
  for (const [event, what] of Object.entries(events)) {
    Counted.prototype[event] = function (...given) {
      count(what);
      return this.built[event](...given);
    };
  }
  return Counted;
};

export const Compute = counting(BuiltCompute, { fetch: "objectRequests" });
export const RoomObject = counting(BuiltRoom, {
  fetch: "objectRequests",
  webSocketClose: "objectRequests",
  webSocketError: "objectRequests",
  webSocketMessage: "messages",
  alarm: "alarms",
});
