// Making rooms, getting into them, and what their sockets will and will not take.

import assert from "node:assert/strict";
import { test } from "node:test";
import { legalMove, RoomClient } from "../../scripts/lib/room-client.ts";
import { account, assertRefused, Client, guest, idOf } from "../support/client.js";
import { Party, refusalOf, wholeView } from "../support/rooms.js";
import { serverForFile } from "../support/server.js";

const server = await serverForFile();
const FOUR = ["Ann", "Bob", "Cy", "Di"];

async function assertTurnedAway(client, error) {
  await client.until(() => client.closeCode);
  assert.deepEqual([client.refusals.at(-1)?.error, client.closeCode], [error, 4000]);
}

test("a room is found by its code in any case and with stray spaces", async (t) => {
  const party = await Party.of(t, server, ["Ann"]);
  assert.match(party.code, /^[A-Z]{4}$/);
  const typed = encodeURIComponent(` ${[...party.code.toLowerCase()].join(" ")} `);
  assert.equal((await new Client(server).ok("GET", `/api/rooms/${typed}`)).code, party.code);
  assert.equal((await party.open(await guest(server), { name: "Bob" }, typed)).view.you, 1);
});

test("a room needs a player, a game and a deck that exist", async () => {
  const player = await guest(server);
  assertRefused(await new Client(server).send("POST", "/api/rooms", { game: "reverie" }), 401, "no_player");
  assertRefused(await player.send("POST", "/api/rooms", { game: "chess" }), 400, "bad_json", /chess/);
  assertRefused(await player.send("POST", "/api/rooms", { game: "reverie", deck: "nothing" }), 404, "no_such_deck");
  assertRefused(await player.send("GET", "/api/rooms/KTQ"), 422, "bad_code");
  assertRefused(await player.send("GET", "/api/rooms/KTQW/socket"), 426, "not_a_websocket");
});

test("a code that does not exist is refused, and its asker gets no row", async (t) => {
  const party = await Party.of(t, server, []);
  const countPlayers = () => server.query("SELECT count(*) FROM players");
  const [before, player] = [await countPlayers(), await guest(server)];
  assertRefused(await player.send("GET", "/api/rooms/AAAA"), 404, "no_such_room");
  await assertTurnedAway(await party.open(player, { name: "Ann" }, "AAAA"), "no_such_room");
  await assertTurnedAway(await party.open(player, { watch: "1" }, "AAAA"), "no_such_room");
  assert.deepEqual(await countPlayers(), before);
});

test("another site's page, or a request with no cookie, gets no seat", async (t) => {
  const { code, players } = await Party.of(t, server, ["Ann"]);
  const headers = { cookie: players[0].cookie, origin: "https://elsewhere.example" };
  await assert.rejects(RoomClient.open(server.url, code, {}, { headers }), /403/);
  await assert.rejects(RoomClient.open(server.url, code, { name: "Bob" }), /401/);
});

test("someone who cannot be seated is told why, and the room is unchanged", async (t) => {
  const party = await Party.of(t, server, ["Zoë"]);
  const stranger = await guest(server);
  await assertTurnedAway(await party.open(stranger), "name_needed");
  await assertTurnedAway(await party.open(stranger, { name: " ZOË " }), "name_taken");
  await assertTurnedAway(await party.open(stranger, { name: "\u200b" }), "name_empty");
  for (let bots = 0; bots < 11; bots++) await party.act(party.host, { action: "addBot" });
  await assertTurnedAway(await party.open(stranger, { name: "Thirteenth" }), "room_full");
  await wholeView(party.host);
  assert.equal(party.host.updateCount, 12);
});

test("patches keep every view whole through a game, and no seat is sent another's card", async (t) => {
  const party = await Party.of(t, server, ["<b>Ann</b>", "小林", "مريم", "👩‍👩‍👧"]);
  const screen = await party.open(party.players[0], { watch: "1" });
  const heard = new Map([...party.seats, screen].map((client) => [client, []]));
  for (const [client, messages] of heard) client.socket.on("message", (data) => messages.push(`${data}`));
  await party.act(party.host, { action: "setTarget", target: 5 });
  await party.playUntil("score");
  for (const [client, messages] of heard) {
    const hidden = party.seats.filter((seat) => seat !== client).flatMap((seat) => seat.view.hand);
    assert.equal(hidden.length, client === screen ? 20 : 15);
    assert.equal(hidden.filter((card) => messages.join().includes(`"${card}"`)).join(), "");
  }
  await party.playUntil("over");
  await screen.until(() => screen.view.phase === "over");
  for (const client of heard.keys()) assert.deepEqual(client.view, await wholeView(client));
  assert.deepEqual([screen.view.you, screen.view.players[0].name], [null, "<b>Ann</b>"]);
  assert.ok(screen.view.players[screen.view.winners[0]].score >= 5);
});

test("simultaneous actions all count, and a repeated or late one does no harm", async (t) => {
  const party = await Party.of(t, server, [...FOUR, "Ed", "Flo", "Gus", "Hal"]);
  await party.playUntil("play");
  const moves = party.seats.slice(1).map((seat) => [seat, { ...legalMove(seat.view), round: 1 }]);
  for (const [seat, move] of [...moves, ...moves]) seat.send(move);
  for (const [seat, move] of moves) {
    await seat.until(() => seat.view.phase === "vote");
    const { table, tableSize, hand } = await wholeView(seat);
    assert.deepEqual([table.length, tableSize, table.includes(move.cards[0]), hand.length], [8, 8, true, 5]);
  }
  await party.playUntil("tell");
  await party.playUntil("score");
  assert.equal((await refusalOf(party.host, { action: "ready", round: 1 })).error, "too_late");
});

test("a bad message is refused to its sender alone, and the room is unchanged", async (t) => {
  const party = await Party.of(t, server, FOUR);
  const [ann, bob] = party.seats;
  assert.equal((await refusalOf(bob, { action: "start" })).error, "not_host");
  await party.playUntil("vote");
  const [count, spectator] = [ann.updateCount, await party.open(undefined, { watch: "1" })];
  const bad = [
    [{ action: "play", cards: [bob.view.hand[0]] }, "wrong_phase"],
    [{ action: "vote", cards: bob.view.played }, "own_card"],
    [{ action: "vote", cards: ["nothing"] }, "not_on_table"],
    [{ action: "vote" }, "malformed_message"],
    [{ action: "kick", seat: -1 }, "malformed_message"],
    [{ action: "choose", game: "reverie" }, "not_host"],
    ["{", "malformed_message"],
    ["[".repeat(4000), "malformed_message"],
    [new Uint8Array(3), "malformed_message"],
    [{ action: "tell", card: "x", clue: "x".repeat(500_000) }, "message_too_large"],
  ];
  for (const [message, error] of bad) assert.equal((await refusalOf(bob, message)).error, error);
  assert.equal((await refusalOf(spectator, { action: "ready" })).error, "not_seated");
  await wholeView(ann);
  assert.deepEqual([ann.updateCount, ann.refusals], [count, []]);
});

test("a flood is refused and then cut off, while the others play on", async (t) => {
  const party = await Party.of(t, server, FOUR);
  const bob = party.seats[1];
  for (let count = 0; count < 3000; count++) bob.send({ action: "requestRoomState" });
  await bob.until(() => bob.closeCode);
  assert.equal(bob.refusals[0].error, "too_fast");
  await party.host.until(() => party.host.view.players[1].presence === "away");
  await party.playUntil("play");
});

test("a second tab shares the seat, which is away only when both have closed", async (t) => {
  const party = await Party.of(t, server, FOUR);
  await party.playUntil("play");
  const [ann, bob] = party.seats;
  const tab = await party.open(party.players[1], { name: "Another name" });
  assert.deepEqual(tab.view, bob.view);
  bob.socket.close();
  await bob.until(() => bob.closeCode);
  await party.act(tab, legalMove(tab.view));
  assert.equal(ann.view.players[1].presence, "here");
  tab.socket.terminate();
  await ann.until(() => ann.view.players[1].presence === "away");
});

test("a kicked player is told, and cannot sit down again", async (t) => {
  const party = await Party.of(t, server, FOUR);
  await party.playUntil("tell");
  await party.act(party.host, { action: "kick", seat: party.host.view.players[3].seat });
  const di = party.seats[3];
  await di.until(() => di.refusals.length > 0);
  assert.deepEqual([di.refusals[0].error, di.view.hand], ["kicked", []]);
  await assertTurnedAway(await party.open(party.players[3], { name: "Not Di" }), "kicked");
});

test("a seat is its player's: it outlasts signing up, and opens on their other device", async (t) => {
  const party = await Party.of(t, server, FOUR);
  await party.playUntil("tell");
  const { login } = await account(server, "Robert", party.players[1]);
  const laptop = await guest(server);
  await laptop.ok("POST", "/api/sign-in", login);
  for (const device of [party.players[1], laptop])
    assert.deepEqual((await party.open(device)).view, party.seats[1].view);
});

test("a guest who signs in keeps their seat, and a kicked one stays out", async (t) => {
  const party = await Party.of(t, server, FOUR);
  const [, bob, , di] = party.players;
  await party.act(party.host, { action: "kick", seat: party.seats.pop().view.you });
  await party.playUntil("tell");
  for (const player of [bob, di]) await player.ok("POST", "/api/sign-in", (await account(server, "Other")).login);
  assert.deepEqual((await party.open(bob)).view, party.seats[1].view);
  await assertTurnedAway(await party.open(di, { name: "Not Di" }), "kicked");
  const { code } = await bob.ok("POST", "/api/rooms", { game: "reverie" });
  const { view } = await party.open(bob, { name: "Bob" }, code);
  assert.equal(view.host, view.you);
});

test("a banned player can neither take their seat back nor watch", async (t) => {
  const party = await Party.of(t, server, ["Ann", "Bob"]);
  await server.query("UPDATE players SET banned = 1 WHERE id = ?1", await idOf(server, party.players[1]));
  for (const query of [{}, { watch: "1" }]) await assert.rejects(party.open(party.players[1], query), /403/);
});

test("the room plays its bots, and the host can choose a deck", async (t) => {
  const party = await Party.of(t, server, ["Ann"]);
  const ann = party.host;
  assert.equal((await refusalOf(ann, { action: "choose", game: "reverie", deck: "nothing" })).error, "no_such_deck");
  await party.act(ann, { action: "choose", game: "reverie", deck: ann.view.deck });
  for (const action of ["addBot", "addBot", "start"]) await party.act(ann, { action });
  await party.step();
  await ann.until(() => ann.view.phase === "score");
  await party.step();
  await ann.until(() => ann.view.phase === "play");
  assert.deepEqual([ann.view.storyteller, ann.view.clue.length > 0], [1, true]);
});
