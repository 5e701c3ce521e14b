// The rules, as wasm. Nothing here may be called before `rulesReady`.

import wasm from "url:#wasm/congestion_bg.wasm";
import init from "#wasm/congestion.js";

export * from "#wasm/congestion.js";
export type { Puzzle } from "#wasm/congestion_generator.js";

export const rulesReady = init({ module_or_path: wasm });
