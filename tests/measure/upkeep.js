// Times the scheduled upkeep in the Worker, with work for every run: guests to clear away, and scores to move to KV.

import { report } from "../../bench/lib/measure.ts";
import { Caller, workerCpu } from "../../bench/lib/requests.ts";
import { UNLIMITED } from "../../scripts/lib/runtime.ts";
import { startObserved } from "../support/observed.js";
import { addWins, kvKeys, MINUTE } from "../support/scores.js";

/** Twenty runs' worth. */
const PLAYERS = 4000;

const server = await startObserved({ ...UNLIMITED, ARCHIVE_FROM_MB: "0" });
await server.query(
  `WITH RECURSIVE crowd(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM crowd WHERE n < ${PLAYERS})
   INSERT INTO players (name, name_key, created_at, updated_at) SELECT 'Crowd', 'crowd', 0, 0 FROM crowd`,
);
const results = Array.from({ length: 80 }, (_, nth) => 60_000 + nth);
for (let player = 1; player <= PLAYERS; player += 50) await addWins(server, player, results);

const cpu = await workerCpu(server.url, async () => {
  await server.observe(10 * MINUTE);
  return new Caller(server.url).call("GET", "/api/upkeep");
});
report("A run of the upkeep, CPU in the Worker", cpu, "ms", { atMost: 5 });
const [{ left }] = await server.query("SELECT count(*) AS left FROM players");
report("  guests cleared away in 20 runs", PLAYERS - left, "", { atLeast: 3900 });
report("  blocks of scores written", (await kvKeys(server, "scores/")).length, "", { atLeast: 50 });
await server.harness.close();
