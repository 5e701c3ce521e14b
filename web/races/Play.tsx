// A match under way: the countdown, one's own board or else the whole field, the results and the podium.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { useSecondsUntil } from "../rooms/Countdown.tsx";
import { Onward } from "../rooms/Onward.tsx";
import { Podium } from "../rooms/Podium.tsx";
import { Scoreboard } from "../rooms/Scoreboard.tsx";
import { capitalised, isAwaited, namesOf } from "../rooms/view.ts";
import { Waiting } from "../rooms/Waiting.tsx";
import { announce } from "../shell/announce.ts";
import { counted } from "../shell/format.ts";
import { NotLoaded, useLoading } from "../shell/loading.tsx";
import { playTones } from "../shell/sound.ts";
import { OwnBoard } from "./OwnBoard.tsx";
import { LastCall, Rivals, Track } from "./Track.tsx";
import { matchLength, ordinal, type RaceProps, type RaceView, raceTime } from "./view.ts";

export function Play({ room, puzzle }: RaceProps) {
  const { view } = room;
  const board = useLoading(puzzle.loadBoard, [puzzle]);
  const standings = view.racers.map((racer) => racer?.standing);
  useLayoutEffect(() => void scrollTo({ top: 0 }), [view.phase]);

  if (view.own && isAwaited(view)) {
    return (
      <>
        <Rivals room={room} />
        <section class="race-board" aria-label="Your board">
          {board.value ? <OwnBoard room={room} own={view.own} Board={board.value} /> : <NotLoaded loading={board} />}
        </section>
      </>
    );
  }
  return (
    <>
      {view.phase === "over" ? (
        <Podium room={room} places={standings} resultOf={(index) => resultOf(view, index)} />
      ) : view.phase === "countdown" ? (
        <Lights room={room} puzzle={puzzle} />
      ) : (
        <Field room={room} puzzle={puzzle} />
      )}
      <Scoreboard
        view={view}
        caption={`${matchLength(view)} · wins`}
        target={view.winsNeeded}
        places={standings}
        lineFor={(index) => ({ isDone: view.phase === "score" && isReady(view, index) })}
        isDetailed
      />
    </>
  );
}

function resultOf({ bestOf, players, racers }: RaceView, index: number): string {
  const [wins, time] = [players[index]?.score, racers[index]?.time];
  if (bestOf === 1) return time == null ? "" : raceTime(time);
  return wins ? counted(wins, "win") : "";
}

const isReady = ({ players, racers, waiting }: RaceView, index: number) =>
  players[index]?.presence === "here" && racers[index] !== null && !waiting.includes(index);

function Lights({ room: { view, now }, puzzle }: RaceProps) {
  const seconds = Math.min(3, useSecondsUntil(view.startsAt ?? 0, now));
  useEffect(() => {
    announce(seconds > 0 ? `${seconds}` : "Go!");
    if (seconds > 0) playTones({ hertz: 440, seconds: 0.15 });
  }, [seconds]);
  return (
    <section class="felt race-lights" aria-label="Countdown">
      <p class="eyebrow" dir="auto">
        {puzzle.describe(view.course)}
      </p>
      <h2 key={seconds}>{seconds || "Go!"}</h2>
      <p>{puzzle.goal}</p>
    </section>
  );
}

/** What spectators see of a race, and racers once they are done. */
function Field({ room, puzzle }: RaceProps) {
  const { view } = room;
  const headline = headlineOf(view);
  useEffect(() => announce(headline), [headline]);
  return (
    <section class="felt race-field" aria-label="The race">
      <div>
        <p class="eyebrow" dir="auto">
          {puzzle.describe(view.course)}
        </p>
        <h2>{headline}</h2>
      </div>
      <div class="row wrap">
        <Waiting room={room} />
        {view.phase === "score" ? <Onward room={room} /> : <LastCall room={room} />}
      </div>
      <Track view={view} />
    </section>
  );
}

function headlineOf(view: RaceView): string {
  const winners = [...view.racers.keys()].filter((index) => view.racers[index]?.won);
  const own = view.racers[view.you ?? -1];
  if (own?.time != null && !own.won) return `You came ${ordinal(own.place ?? 0)}, in ${raceTime(own.time)}`;
  if (winners.length === 0) return view.phase === "score" ? "Nobody finished" : "They're off!";
  return capitalised(`${namesOf(view, winners)} won round ${view.round}`);
}
