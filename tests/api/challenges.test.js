// Challenges: making, playing and withdrawing one, and its table of first attempts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { account, assertRefused, Client, d1Cost, guest, idOf } from "../support/client.js";
import {
  challenge,
  FINISHED,
  kvKey,
  kvOf,
  offer,
  opening,
  PIPER_WIN,
  play,
  table,
  turn,
  view,
} from "../support/contests.js";
import { failing, OVERLOADED } from "../support/faults.js";
import { begun, move } from "../support/minesweeper.js";
import { exported } from "../support/scores.js";
import { eventually, serverForFile } from "../support/server.js";

const server = await serverForFile();
const nobody = new Client(server);
const PAR = { moves: ["B+3", "A+4"] };
const ban = async (client) => server.query("UPDATE players SET banned = 1 WHERE id = ?1", await idOf(server, client));
const startedAgo = (id, millis) =>
  server.query("UPDATE attempts SET started_at = ?2 WHERE contest_id = ?1 AND score IS NULL", id, Date.now() - millis);

test("the result to beat is worked out from the moves, whatever else is claimed", async () => {
  const ann = await guest(server, "Ann");
  const deeds = {
    minesweeper: "cleared it in 9.900 s",
    congestion: "got out in 3 moves",
    piper: "drained it for 15 points",
  };
  for (const [game, deed] of Object.entries(deeds)) {
    const id = await challenge(ann, game, { score: 1, millis: 1 });
    const { results, counts } = await view(nobody, id);
    assert.deepEqual([results.toBeat.name, results.toBeat.verdict.deed, counts], ["Ann", deed, true]);
    assert.equal(await challenge(ann, game), id);
    assert.equal((await view(ann, id)).counts, false);
  }
  const { rows } = await ann.ok("GET", "/api/challenges");
  assert.deepEqual(
    rows.map(({ caption }) => caption),
    ["Arcade mode", "Free rule", "Custom, 5×5 with 3 mines"],
  );
});

test("a lost game makes a challenge too, even one lost on the first click of a board from a file", async () => {
  const ann = await guest(server);
  const log = (...offsets) => opening(...offsets).map((step) => ({ ...step, at: 0 }));
  assert.equal((await offer(ann, "minesweeper", { log: log(0, 2) })).body.verdict.brief, "Mine at 45%");
  assert.equal((await offer(ann, "piper", { moves: [] })).body.verdict.brief, "Spilled at 4");
  const { board } = await view(ann, await challenge(ann, "minesweeper", { log: log(12) }));
  assert.ok(!FINISHED.minesweeper.mines.includes(board.start));
});

test("a game that is unfinished, illegal or unreadable makes no challenge, and no player", async () => {
  const client = await guest(server);
  const { log } = FINISHED.minesweeper;
  for (const [game, changes, status, code] of [
    ["minesweeper", { log: log.slice(0, 3) }, 422, "not_finished"],
    ["minesweeper", { log: log.toReversed() }, 422, "log_out_of_order"],
    ["minesweeper", { log: Array(5001).fill(log[0]) }, 422, "log_too_long"],
    ["minesweeper", { log: [{ ...log[0], offset: 25 }] }, 422, "off_board"],
    ["minesweeper", { mines: [2, 2, 99] }, 422, "unreadable_board"],
    ["congestion", { moves: ["A+4"] }, 422, "illegal_move"],
    ["congestion", { moves: [] }, 422, "not_solved"],
    ["congestion", { board: "AA" }, 400, "bad_json"],
    ["piper", { board: ["▶─◎"] }, 422, "bad_size"],
    ["piper", { calm: true, moves: [] }, 422, "not_finished"],
    ["piper", { moves: [{ tick: 0, move: { turn: 48 } }] }, 422, "not_a_pipe"],
    ["reverie", {}, 404, "no_such_game"],
  ]) {
    assertRefused(await offer(client, game, changes), status, code);
  }
  assert.equal(await idOf(server, client), undefined);
});

test("Minesweeper shows only its starting tile, waits for no storage mid-game, and leaves the current game alone", async () => {
  const id = await challenge(await guest(server), "minesweeper");
  const { client, ticket, numbers } = await begun(server, { preset: "beginner" });
  const current = await client.ok("GET", "/api/minesweeper/game");
  assert.deepEqual((await view(client, id)).board, { level: FINISHED.minesweeper.level, start: 0 });

  const started = await play(client, id);
  assert.deepEqual(
    started.answer.b.map(({ o }) => o),
    [0, 1, 5, 6, 10, 11, 15, 16, 20, 21],
  );
  const next = await turn(client, id, { ticket: started.ticket, moves: opening(4) });
  assert.equal(d1Cost(next).calls, 0);
  const won = await play(client, id, { ticket: next.body.ticket, moves: opening(7, 17) });
  assert.deepEqual([won.verdict.won, won.verdict.millis, won.ticket], [true, won.elapsed, null]);

  const after = await client.ok("GET", "/api/minesweeper/game");
  assert.deepEqual([after.id, after.b], [current.id, current.b]);
  assert.equal((await move(client, "clickTile", numbers[0], ticket)).body.r, 7);
  assert.deepEqual(await server.query("SELECT id FROM scores"), []);
});

test("a loss is stored before it is shown, and an old ticket does not undo it", async () => {
  const [id, client] = [await challenge(await guest(server), "minesweeper"), await guest(server)];
  const { ticket } = await play(client, id);
  const mend = await failing(server, "UPDATE ON attempts", OVERLOADED);
  const unstored = await turn(client, id, { ticket, moves: opening(2) });
  await mend();
  assert.deepEqual([unstored.status, unstored.body.answer], [503, undefined]);

  const lost = await play(client, id, { ticket, moves: opening(2) });
  assert.deepEqual([lost.answer.loss.hit, lost.verdict.won], [[2], false]);
  assert.deepEqual((await play(client, id, { ticket, moves: opening(4, 7, 17) })).verdict, lost.verdict);
  const again = await play(client, id, { moves: opening(4, 7, 17) });
  assert.deepEqual([again.counts, again.verdict.won], [false, true]);
  assert.deepEqual((await view(client, id)).results.yours.verdict, lost.verdict);
});

test("a ticket is good for one player on one board, and refused moves start nothing", async () => {
  const [ann, bob] = [await guest(server, "Ann"), await guest(server, "Bob")];
  const [sweep, lot] = [await challenge(ann, "minesweeper"), await challenge(ann, "congestion")];
  const { ticket } = await play(bob, sweep);
  assertRefused(await turn(ann, sweep, { ticket }), 400, "bad_ticket");
  assertRefused(await turn(bob, lot, { ticket }), 400, "bad_ticket", /another board/);
  assertRefused(await turn(bob, lot, { moves: ["A+4"] }), 422, "illegal_move");
  assertRefused(await turn(bob, lot, { moves: opening(1) }), 400, "bad_json", /moves/);
  assert.deepEqual(await table(bob, lot), [[1, "Ann", 3]]);
});

test("an attempt is in the table from its start, and starting again does not reset its clock", async () => {
  const [id, bob] = [await challenge(await guest(server, "Ann"), "congestion"), await guest(server, "Bob")];
  await play(bob, id);
  assert.deepEqual((await table(bob, id))[1], [null, "Bob", undefined]);
  assert.equal((await view(bob, id)).results.comparison, null);
  await startedAgo(id, 3 * 60 * 60 * 1000);
  const { ticket } = await play(bob, id);
  assert.equal((await play(bob, id, { ticket, ...PAR })).verdict.brief, "2 moves · 3 h");
  assert.deepEqual(await table(bob, id), [
    [1, "Bob", 2],
    [2, "Ann", 3],
  ]);
  assert.equal((await view(bob, id)).results.comparison, "ahead");
});

test("a Piper run is refused if it comes too soon, and is assisted if it comes late", async () => {
  const id = await challenge(await guest(server), "piper");
  const [bob, cat] = [await guest(server), await guest(server)];
  assertRefused(await turn(bob, id, { moves: PIPER_WIN }), 422, "too_soon");
  for (const [client, ago, assisted] of [
    [bob, 60_000, true],
    [cat, 2_000, false],
  ]) {
    await play(client, id);
    await startedAgo(id, ago);
    const { verdict } = await play(client, id, { moves: PIPER_WIN });
    assert.deepEqual([verdict.score, verdict.assisted], [15, assisted]);
  }
  const { yours, comparison } = (await view(bob, id)).results;
  assert.deepEqual([yours.rank, comparison], [3, "behind"]);
  assert.equal((await view(cat, id)).results.comparison, "level");
});

test("results page by key, hide banned players, and at 20 attempts the board goes to KV", async () => {
  const [ann, kv] = [await guest(server, "Ann"), await kvOf(server)];
  const id = await challenge(ann, "congestion");
  const players = [];
  while (players.length < 19) {
    await view(nobody, id);
    players.push(await guest(server, `P${players.length}`));
    await play(players.at(-1), id, PAR);
  }
  assert.deepEqual(await server.query("SELECT cached_at FROM contests WHERE id = ?1", id), [{ cached_at: null }]);
  await ban(players[0]);
  const first = (await view(ann, id)).results;
  const second = await ann.ok("GET", `/api/contests/${id}/results?after=${first.next}`);
  assert.deepEqual(
    [...first.rows, ...second.rows].map(({ rank, name }) => `${rank} ${name}`),
    [...players.slice(1).map((_, place) => `${place + 1} P${place + 1}`), "19 Ann"],
  );
  assert.deepEqual([first.yours.rank, second.next], [19, null]);
  assertRefused(await ann.send("GET", `/api/contests/${id}/results?after=1_2`), 400, "bad_cursor");
  assert.equal((await ann.ok("GET", "/api/challenges")).rows[0].rivals, 18);

  const copy = await eventually(() => kv.get(kvKey(id)));
  await ann.ok("DELETE", `/api/challenges/${id}`);
  await eventually(async () => (await kv.get(kvKey(id))) === null);
  // KV can be stale, so D1 alone says whether it stands.
  await kv.put(kvKey(id), copy);
  assertRefused(await nobody.send("GET", `/api/contests/${id}`), 404, "challenge_withdrawn");
});

test("only its maker withdraws a challenge, and a ban on them does too", async () => {
  const [ann, bob] = [await guest(server), await guest(server)];
  const [id, other] = [await challenge(ann, "congestion"), await challenge(ann, "piper")];
  const { ticket } = await play(bob, id);
  assertRefused(await bob.send("DELETE", `/api/challenges/${id}`), 403, "not_yours");
  await ann.ok("DELETE", `/api/challenges/${id}`);
  assertRefused(await turn(bob, id, { ticket, ...PAR }), 404, "challenge_withdrawn");
  assert.deepEqual(await server.query("SELECT 1 FROM attempts WHERE contest_id = ?1", id), []);
  await ban(ann);
  assertRefused(await bob.send("GET", `/api/contests/${other}`), 404, "challenge_withdrawn");
});

test("an id is read as chat apps deliver it, and one that is wrong is told how", async () => {
  const id = await challenge(await guest(server), "congestion");
  for (const written of [id.toUpperCase(), `${id}.`, `${id}).`, `${id}%E3%80%82`, `${id}?utm_source=chat&fbclid=1`]) {
    assert.equal((await view(nobody, written)).id, id);
  }
  assertRefused(await nobody.send("GET", `/api/contests/${id.slice(0, 7)}`), 422, "link_cut_short");
  const typo = (id[0] === "b" ? "c" : "b") + id.slice(1);
  assertRefused(await nobody.send("GET", `/api/contests/${typo}`), 422, "link_mistyped");
});

test("signing in keeps a guest's challenges and the earlier of two attempts; all is exported, and deleted", async () => {
  const [ann, owner, visitor] = [await guest(server), await account(server, "Owner"), await guest(server)];
  const [one, two] = [await challenge(ann, "congestion"), await challenge(ann, "congestion", PAR)];
  for (const [id, earlier, later] of [
    [one, visitor, owner],
    [two, owner, visitor],
  ]) {
    await play(earlier, id, { moves: FINISHED.congestion.moves });
    await play(later, id, PAR);
  }
  const made = await challenge(visitor, "minesweeper");
  await visitor.ok("POST", "/api/sign-in", owner.login);

  const { challenges, attempts } = await exported(owner);
  assert.deepEqual(
    challenges.map(({ id }) => id),
    [made],
  );
  const scores = Object.fromEntries(attempts.map(({ contest, score }) => [contest, score]));
  assert.deepEqual(scores, { [one]: 3, [two]: 3, [made]: 100 });
  await owner.ok("DELETE", "/api/me", owner.login);
  assert.equal((await table(ann, one)).length, 1);
  assertRefused(await ann.send("GET", `/api/contests/${made}`), 404, "challenge_withdrawn");
});

test("a challenge's link unfurls with its result and its board, and leads to its game's page", async () => {
  const ann = await guest(server, "<b>Ann</b>");
  for (const game of Object.keys(FINISHED)) {
    const id = await challenge(ann, game);
    const page = await nobody.ok("GET", `/s/c/${id}.?utm_source=chat`);
    assert.match(page, /og:title" content="[A-Z][a-z]+: &lt;b&gt;Ann&lt;\/b&gt; (cleared|got|drained)/);
    assert.ok(page.includes(`href="/${game}/challenge/${id}"`));
    assert.equal((await nobody.send("GET", `/s/c/${id}.png`)).headers.get("content-type"), "image/png");
  }
  assert.equal((await nobody.send("GET", "/s/c/bcd")).headers.get("location"), "/challenges/bcd");
});

test("a Minesweeper picture is the same wherever the mines are", async () => {
  const ann = await guest(server);
  const picture = async (changes) =>
    (await fetch(`${server.url}/s/c/${await challenge(ann, "minesweeper", changes)}.png`)).bytes();
  const lost = opening(0, 24).map((step) => ({ ...step, at: 0 }));
  assert.deepEqual(await picture({ mines: [3, 13, 24], log: lost }), await picture({}));
});
