// The buttons beside the board, which change with what there is to do, and their keys.

import { useEffect, useState } from "preact/hooks";
import { CHALLENGE, ChallengeDialog } from "../contests/ChallengeButton.tsx";
import { Choice } from "../shell/controls.tsx";
import { Icon, PAUSE, PLAY, PLUS, RESTART, SKIP, UNDO } from "../shell/icons.tsx";
import { useKeys } from "../shell/input/keys.ts";
import { useWatched, type Watched } from "../shell/watched.ts";
import type { Sitting } from "./sitting.ts";

const FAST = "M4 6v12l8-6ZM13 6v12l8-6Z";
const EYE = "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0";
const TAP_ACTIONS = [
  { value: false, label: "Turn" },
  { value: true, label: "Swap" },
];
/** A double tap is too quick to be a second thought, and after a while the first tap is forgotten. */
const CONFIRM_MS = { from: 300, until: 2500 };

interface Tool {
  key: string;
  label: string;
  icon: string;
  class?: string;
  disabled?: boolean;
  act(): void;
}

export function Tools({ session, tapSwaps }: { session: Sitting; tapSwaps: Watched<boolean> }) {
  const { phase, round, play, waiting } = useWatched(session.state);
  const { outcome, winningScore, fast, canUndo } = useWatched(play.view);
  const swapping = useWatched(tapSwaps);
  const [challenging, setChallenging] = useState(false);
  const [askedAt, setAskedAt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setAskedAt(undefined), CONFIRM_MS.until);
    return () => clearTimeout(timer);
  }, [askedAt]);

  const { offers } = session;
  const calm = round.pace === "calm";
  const live = (phase === "playing" || phase === "lesson") && !outcome;
  const failed = phase === "proof" || (phase === "playing" && outcome === "spilled");
  // With no new game to go on to, a won board can be played again too.
  const mayRetry = offers.retry && (failed || (!offers.newGame && outcome !== undefined));
  const hurry = () => {
    const confirmed = askedAt !== undefined && performance.now() - askedAt > CONFIRM_MS.from;
    if (winningScore || confirmed) return session.make("fastForward");
    setAskedAt(performance.now());
    session.refuse("The route is not connected, so it would spill. Press again if you mean it.");
  };
  const offer = () => ({
    game: "piper",
    finished: { board: round.board, mode: round.mode, calm, moves: play.progress().moves },
    assisted: round.unranked === "paused" || round.unranked === "retry",
  });
  const offered: (Tool | false)[] = [
    offers.newGame && {
      key: "N",
      ...(phase === "lesson" && !outcome ? { label: "Skip lesson", icon: SKIP } : { label: "New game", icon: PLUS }),
      class: outcome && phase !== "ready" ? "primary" : "",
      disabled: waiting,
      act: () => session.start(),
    },
    offers.pause && live && !calm && { key: "P", label: "Pause", icon: PAUSE, act: () => session.pause() },
    phase === "paused" && { key: "P", label: "Resume", icon: PLAY, act: () => session.resume() },
    phase === "playing" && calm && { key: "U", label: "Undo", icon: UNDO, disabled: !canUndo, act: () => play.undo() },
    mayRetry && { key: "R", label: "Retry", icon: RESTART, act: () => session.retry() },
    failed &&
      Boolean(round.proof ?? round.ticket) && {
        key: "W",
        label: "Watch a win",
        icon: EYE,
        disabled: waiting,
        act: () => session.showProof(),
      },
    offers.newGame &&
      phase === "playing" &&
      outcome !== undefined && {
        key: "C",
        label: "Challenge a friend",
        icon: CHALLENGE,
        class: "challenge",
        act: () => setChallenging(true),
      },
    // Always there, so that no other button takes its place under a finger at the moment that a game ends.
    {
      key: "F",
      label: calm ? "Open valve" : "Fast-forward",
      icon: FAST,
      class: `hurry ${live && winningScore && !fast ? "primary" : ""} ${askedAt && !winningScore ? "danger" : ""}`,
      disabled: !live || fast || (phase === "lesson" && !winningScore),
      act: hurry,
    },
  ];
  const tools = offered.filter((tool) => tool !== false);

  useKeys(Object.fromEntries(tools.map(({ key, disabled, act }) => [key.toLowerCase(), !disabled && act])));

  return (
    <div class="piper-tools">
      {tools.map(({ key, label, icon, class: extra = "", disabled, act }) => (
        <button
          key={key}
          type="button"
          class={`button ${extra}`}
          disabled={disabled}
          aria-keyshortcuts={key}
          onClick={act}
        >
          <Icon path={icon} />
          {label}
        </button>
      ))}
      {challenging && <ChallengeDialog offer={offer} onClose={() => setChallenging(false)} />}
      {live && round.mode === "swap" && (
        <Choice label="What a tap does" options={TAP_ACTIONS} value={swapping} onChange={(on) => tapSwaps.set(on)} />
      )}
    </div>
  );
}
