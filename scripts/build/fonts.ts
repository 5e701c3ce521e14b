// Cuts the fonts down to the characters and weights that the pages' text uses. It halves their size.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { whenChanged } from "../lib/changes.ts";

/** The same as the `unicode-range` in fonts.css. */
const COMMON = `${String.fromCodePoint(...Array.from({ length: 95 }, (_, step) => 0x20 + step))}\u00a0·×–’“”…`;

const TRIMMING = {
  targetFormat: "woff2" as const,
  noHinting: true,
  dropTables: ["STAT"],
  keepFeatures: ["kern", "tnum"],
};

const FONTS = {
  fraunces: { source: "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2" },
  figtree: {
    source: "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
    variationAxes: { wght: { min: 400, max: 700, default: 400 } },
  },
};

export function buildFonts(): Promise<void> {
  const step = { doing: "Trimming the fonts", inputs: ["scripts/build/fonts.ts"], output: "build/fonts" };
  return whenChanged(step, async () => {
    mkdirSync(step.output, { recursive: true });
    for (const [name, { source, ...own }] of Object.entries(FONTS)) {
      const trimmed = await subsetFont(readFileSync(`node_modules/${source}`), COMMON, { ...TRIMMING, ...own });
      writeFileSync(`${step.output}/${name}-common.woff2`, trimmed);
    }
  });
}
