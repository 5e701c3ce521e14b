// Choosing a board: a preset at a tap, and a size for Classic and Custom.

import { useState } from "preact/hooks";
import { MINESWEEPER_PRESETS as PRESETS, MINESWEEPER_SIDES as SIDES } from "#facts";
import { Choice } from "../shell/controls.tsx";
import { remembered } from "../shell/storage.ts";
import type { Kind, Level, Measures } from "./levels.ts";

const KINDS = [
  { value: "beginner", label: "Beginner" },
  { value: "intermediate", label: "Intermediate" },
  { value: "expert", label: "Expert" },
  { value: "classic", label: "Classic" },
  { value: "custom", label: "Custom" },
] as const;

const lastSized = remembered<Record<"classic" | "custom", Measures>>("minesweeper.sizes", {
  classic: { kind: "classic", width: 10, height: 10 },
  custom: { kind: "custom", width: 20, height: 14, mines: 45 },
});

interface Props {
  level: Level;
  onStart(level: Level): void;
}

export function LevelPicker({ level, onStart }: Props) {
  function choose(kind: Kind) {
    if (level.kind === "classic" || level.kind === "custom") lastSized.set({ ...lastSized.value, [level.kind]: level });
    onStart({ ...{ ...PRESETS, ...lastSized.value }[kind], noGuess: level.noGuess });
  }
  return (
    <>
      <Choice label="Level" class="levels" options={KINDS} value={level.kind} onChange={choose} />
      {(level.kind === "classic" || level.kind === "custom") && (
        <SizeForm key={level.kind} level={level} onStart={onStart} />
      )}
    </>
  );
}

function SizeForm({ level, onStart }: Props) {
  const classic = level.kind === "classic";
  const [typed, setTyped] = useState<Partial<Record<"width" | "height" | "mines", string>>>({});

  function start(event: Event) {
    event.preventDefault();
    const { width, height, mines } = { ...level, ...typed };
    const size = { width: Number(width), height: Number(classic ? width : height) };
    onStart({ ...level, ...size, mines: classic ? undefined : Number(mines) });
  }

  const field = (name: keyof typeof typed, label: string, range: { min: number; max?: number }) => (
    <label class="field">
      {label}
      <input
        type="number"
        required
        {...range}
        value={typed[name] ?? level[name]}
        onInput={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })}
      />
    </label>
  );
  return (
    <form class="row end sizes" onSubmit={start}>
      <p class="hint grow">
        {classic
          ? "A tenth of the tiles are mines. Flag them all to win."
          : "Unranked. With no guessing, up to a quarter of the tiles can be mines."}
      </p>
      {field("width", "Width", SIDES)}
      {!classic && field("height", "Height", SIDES)}
      {!classic && field("mines", "Mines", { min: 1, max: SIDES.max ** 2 })}
      <button type="submit" class="button">
        Start
      </button>
    </form>
  );
}
