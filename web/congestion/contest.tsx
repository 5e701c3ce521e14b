// Congestion's daily and its challenges.

import "../shell/shell.css";
import { mountContest } from "../contests/page.tsx";
import type { Schemas } from "../shell/api.ts";
import { HowToPlay } from "./play/HowToPlay.tsx";
import { Table } from "./play/Table.tsx";
import type { Solve } from "./records.ts";
import { type GameView, rulesReady } from "./rules.ts";

mountContest(async (visit) => {
  await rulesReady;
  const { board, rule, par } = visit.contest.value.board as Schemas["CongestionContestBoard"];
  let started = visit.isRunning;

  /** With no connection, a later move starts the clock. */
  function onMove({ solved }: GameView) {
    if (started || solved || !visit.contest.value.counts) return;
    started = true;
    visit.start().catch(() => {
      started = false;
    });
  }
  const onSolve = ({ moves, assisted }: Solve) => visit.contest.value.counts && visit.finish({ moves, assisted });

  const hosted = { savedAs: visit.savedAs, onMove };
  return {
    stage: <Table board={board} rule={rule} par={par ?? undefined} hints hosted={hosted} onSolve={onSolve} />,
    panels: (
      <HowToPlay>
        Undo is free. Ties go to the quicker, from the first move, and a solve with a hint ranks behind all without.
      </HowToPlay>
    ),
  };
});
