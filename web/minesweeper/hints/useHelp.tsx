// Hints during a game, and the look back after a loss: the button, the sentence, and what is lit.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Step, Tape } from "#wasm/minesweeper.js";
import { announce } from "../../shell/announce.ts";
import { IconButton } from "../../shell/controls.tsx";
import { BULB, CLOSE, Icon } from "../../shell/icons.tsx";
import { useKeys } from "../../shell/input/keys.ts";
import { reducedMotion } from "../../shell/motion.ts";
import type { Overlay } from "../board/tiles.ts";
import type { Shown } from "../record.ts";
import { loadTools, TOOLS_MISSING, type Tools } from "../tools.ts";

export interface Help {
  button: ComponentChildren;
  sentence: ComponentChildren;
  overlay?: Overlay;
  /** The position that it speaks of, if that is an earlier one. */
  faces?: number[];
}

interface Asker {
  board: Shown;
  /** The tile last played, near which a hint is most use. */
  near: number | undefined;
  /** A hint is about to be shown. */
  onHint(): void;
  /** What asking for one costs. */
  price: string;
  tape(tools: Tools): Tape;
}

interface Advice {
  steps: Step[];
  faces?: number[];
}

const saying = (text: string): Advice => ({ steps: [{ text, lights: [], chances: [] }] });

export function useHelp({ board, near, onHint, price, tape }: Asker): Help {
  const position = useMemo(() => `${board.paused} ${board.faces}`, [board]);
  const [given, setGiven] = useState<Advice & { position: string; nth: number }>();
  const advice = given?.position === position ? given : undefined;
  const step = advice?.steps[advice.nth];
  const more = advice && advice.nth + 1 < advice.steps.length;
  const lost = board.status === "lost";

  async function advise(): Promise<Advice> {
    if (board.status === "ready") return saying("Open a tile first. There is nothing to reason from yet.");
    const tools = await loadTools().catch(() => undefined);
    if (!tools) return saying(TOOLS_MISSING);
    if (lost) return tools.lookBack(tape(tools));
    onHint();
    return tools.hint(board.level, Uint8Array.from(board.faces), near ?? 0);
  }

  async function ask() {
    if (board.status === "won" || board.paused) return;
    setGiven(more ? { ...advice, nth: advice.nth + 1 } : { ...(await advise()), position, nth: 0 });
  }

  useKeys({ h: ask });
  useEffect(() => {
    if (!step) return;
    const lit = ["wrongFlag", "safe", "bestGuess", "mine", "number"].map((light) => `[data-light="${light}"]`);
    const cell = lit.map((selector) => document.querySelector(selector)).find(Boolean);
    cell?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: reducedMotion.matches ? "auto" : "smooth" });
    announce(cell ? `${step.text} ${cell.ariaLabel}.` : step.text);
  }, [step]);

  const label = lost ? "Was there a safe move?" : "Hint";
  return {
    overlay: step,
    faces: advice?.faces,
    button: board.status !== "won" && (
      <button type="button" class="button ask" title={lost ? label : price} disabled={board.paused} onClick={ask}>
        <Icon path={BULB} />
        <span>{label}</span>
      </button>
    ),
    sentence: step && (
      <div class="advice row">
        <p class="grow">{step.text}</p>
        {advice.steps.length > 1 && (
          <button type="button" class={more ? "button primary" : "button"} onClick={ask}>
            {more ? "Next" : "Again"}
          </button>
        )}
        <IconButton icon={CLOSE} label="Close the hint" class="quiet" onClick={() => setGiven(undefined)} />
      </div>
    ),
  };
}
