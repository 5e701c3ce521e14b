// The work in progress, with its history. This browser keeps it from one visit to the next.

import { CONGESTION_EMPTY_DRAFT } from "#facts";
import { remembered } from "../../shell/storage.ts";
import { type Rule, readPasted } from "../rules.ts";

export const EMPTY = CONGESTION_EMPTY_DRAFT;
const MOST_STEPS = 200;

interface Desk {
  /** Drafts, the oldest first. Those after `at` have been undone. */
  steps: string[];
  at: number;
  rule: Rule;
  /** The pack that the last puzzle went to, or that this one is meant for. */
  pack?: string | undefined;
  /** The puzzle in that pack that the draft began as, and may replace. */
  puzzle?: string | undefined;
}

export const desk = remembered<Desk>("congestion.builder", { steps: [EMPTY], at: 0, rule: "free" });

export const draftOn = ({ steps, at }: Desk) => steps[at] ?? EMPTY;

export const changeDesk = (changes: Partial<Desk>) => desk.set({ ...desk.value, ...changes });

/** `amending` makes it part of the step before, so that carrying a piece by keyboard undoes as one. */
export function commit(draft: string, amending = false): void {
  if (draft === draftOn(desk.value)) return;
  const steps = [...desk.value.steps.slice(0, desk.value.at + (amending ? 0 : 1)), draft].slice(-MOST_STEPS);
  changeDesk({ steps, at: steps.length - 1 });
}

/** Tells whether there was a step to undo (-1) or redo (1). */
export function travel(way: -1 | 1): boolean {
  const at = desk.value.at + way;
  if (desk.value.steps[at]) changeDesk({ at });
  return desk.value.at === at;
}

/** The cleared lot is a step like any other, so this too can be undone. */
export function startAfresh(): void {
  commit(EMPTY);
  changeDesk({ puzzle: undefined });
}

/** Takes up `?board=`, `rule=`, `pack=` and `puzzle=`, and drops them so that a reload resumes. Tells what was wrong. */
export function followAddress(): string | undefined {
  const { board, rule, pack, puzzle } = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, "", location.pathname);
  if (board === undefined && pack === undefined) return undefined;
  try {
    if (board !== undefined) commit(readPasted(board));
    else if (desk.value.puzzle) startAfresh();
  } catch (cause) {
    return `That link has no board in it. ${(cause as Error).message}`;
  }
  changeDesk({ rule: rule === "glide" ? "glide" : "free", pack: pack ?? desk.value.pack, puzzle });
  return undefined;
}
