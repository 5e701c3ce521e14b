// A racer's own board: its moves on their way to the room, and the wait after a wreck.

import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSecondsUntil } from "../rooms/Countdown.tsx";
import { announce } from "../shell/announce.ts";
import type { Schemas } from "../shell/api.ts";
import { focusBoard } from "../shell/input/focus.ts";
import { Outbox } from "./outbox.ts";
import type { BoardProps, RaceRoom } from "./view.ts";

/** After any other refusal, the room will never take the moves that this page holds. */
const PASSING = ["offline", "too_fast", "too_soon", "penalty", "storage_unavailable"];

interface Props {
  room: RaceRoom;
  own: Schemas["RaceRun"];
  Board: ComponentType<BoardProps<unknown, unknown>>;
}

export function OwnBoard({ room, own, Board }: Props) {
  const penalty = useSecondsUntil(own.beginsAt, room.now);
  const isHeld = own.wreck !== null && penalty > 0;
  const latest = useRef({ room, own });
  latest.current = { room, own };

  // Rises when the page has to take the room's word for the board: its moves were refused, or another tab made some.
  const [resets, setResets] = useState(0);
  const reset = () => setResets((count) => count + 1);
  useEffect(() => room.refusals.watch((refusal) => refusal && !PASSING.includes(refusal.error) && reset()), []);

  const outbox = useMemo(
    () =>
      new Outbox(own.made, (from, moves) => {
        const { online, send, view } = latest.current.room;
        if (online) send({ action: "move", round: view.round, restarts: own.restarts, from, moves });
      }),
    [own.restarts, resets],
  );
  useLayoutEffect(() => {
    addEventListener("pagehide", outbox.flush);
    return () => {
      removeEventListener("pagehide", outbox.flush);
      outbox.stop();
    };
  }, [outbox]);
  useLayoutEffect(() => {
    if (own.made > outbox.count) reset();
    else outbox.noteSaved(room.saved.own?.made ?? 0);
  });
  useEffect(() => {
    // Someone who plays by keyboard must not have to look for the board.
    focusBoard(".race-board");
    if (own.restarts > 0) announce(isHeld ? `You start again in ${penalty} seconds.` : "Go!");
  }, [isHeld]);

  const onDevice = (time: number) => time + Date.now() - room.now();
  const raceBegan = onDevice(room.view.startsAt ?? 0);
  return (
    <>
      <Board
        key={`${own.restarts - Number(isHeld)} ${resets}`}
        seen={isHeld ? own.wreck : own.board}
        unanswered={() => outbox.after(latest.current.own.made)}
        live={!isHeld}
        raceBegan={raceBegan}
        tryBegan={isHeld ? raceBegan : onDevice(own.beginsAt)}
        onMove={(move) => isHeld || outbox.add(move)}
      />
      {isHeld && (
        <p class="race-penalty">
          Start again in <b>{penalty}</b>
        </p>
      )}
    </>
  );
}
