// Plays a tape back, with a scrubber and a choice of speed.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Choice, IconButton } from "../../shell/controls.tsx";
import { exactSeconds } from "../../shell/format.ts";
import { PAUSE, PLAY } from "../../shell/icons.tsx";
import { obey, useKeys } from "../../shell/input/keys.ts";
import { reducedMotion } from "../../shell/motion.ts";
import { Board } from "../board/Board.tsx";
import type { Overlay } from "../board/tiles.ts";
import { Clock, MineCounter } from "../Gauges.tsx";
import { type Tape, viewOf } from "../rules.ts";

const SPEEDS = [0.5, 1, 2, 4].map((value) => ({ value, label: value < 1 ? "½×" : `${value}×` }));
/** A tab that comes back from the background goes on from where it was. */
const LONGEST_FRAME = 250;

export function Viewer({ tape, millis }: { tape: Tape; millis: number }) {
  const end = Math.max(millis, tape.log.at(-1)?.at ?? 0);
  const [time, setTime] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [wanted, setWanted] = useState(!reducedMotion.matches);
  const playing = wanted && time < end;

  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const passed = Math.min(performance.now() - before, LONGEST_FRAME);
      before = performance.now();
      setTime((time) => Math.min(end, time + passed * speed));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed, end]);

  const made = tape.log.findLastIndex((move) => move.at <= time) + 1;
  const view = useMemo(() => viewOf(tape, made), [tape, made]);
  const last = tape.log[made - 1];
  const overlay = useMemo((): Overlay => ({ lights: last ? [[last.offset, "lastMove"]] : [] }), [last]);
  const board = { ...view, elapsed: time, startedAt: 0, paused: true };

  function toggle() {
    if (time >= end) setTime(0);
    setWanted(!playing);
  }
  function seek(to: number) {
    setWanted(false);
    setTime(to);
  }
  useKeys({ p: toggle, k: toggle });

  /** The arrows go a move at a time, rather than a millisecond. */
  function step(event: KeyboardEvent) {
    const earlier = () => seek(tape.log.findLast((move) => move.at < time)?.at ?? 0);
    const later = () => seek(tape.log[made]?.at ?? end);
    obey(event, { arrowleft: earlier, arrowdown: earlier, arrowright: later, arrowup: later });
  }

  return (
    <Board
      size={tape.level}
      faces={view.faces}
      overlay={overlay}
      live={false}
      bar={
        <>
          <MineCounter board={board} />
          <Choice label="Speed" class="speeds" options={SPEEDS} value={speed} onChange={setSpeed} />
          <Clock board={board} />
        </>
      }
      tools={
        <>
          <IconButton
            icon={playing ? PAUSE : PLAY}
            label={playing ? "Pause" : "Play"}
            class="primary"
            onClick={toggle}
          />
          <input
            type="range"
            class="scrubber grow"
            aria-label="Time"
            aria-valuetext={exactSeconds(playing ? time - (time % 5000) : time)}
            max={end}
            value={time}
            style={{ "--played": `${(100 * time) / Math.max(1, end)}%` }}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
            onKeyDown={step}
          />
        </>
      }
    />
  );
}
