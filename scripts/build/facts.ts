// Writes the rules' figures as constants, so that a page without the rules' wasm need not repeat them.

import { readFileSync, writeFileSync } from "node:fs";
import { whenChanged } from "../lib/changes.ts";

const RULES = "build/wasm/facts_bg.wasm";
const FACTS = "build/facts.ts";

export function buildFacts(): Promise<void> {
  const inputs = [RULES, "scripts/build/facts.ts"];
  return whenChanged({ doing: "Writing the rules' figures", inputs, output: FACTS }, async () => {
    const { initSync, facts } = await import("#wasm/facts.js");
    initSync({ module: readFileSync(RULES) });
    const constants = Object.entries(JSON.parse(facts())).map(
      ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`,
    );
    writeFileSync(FACTS, constants.join(""));
  });
}
