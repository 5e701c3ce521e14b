// Compiles the Rust: the Worker, and each game's rules for the browser.

import { globSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { whenChanged } from "../lib/changes.ts";
import { ask, run, stop } from "../lib/commands.ts";
import { ensureRust, npmTool, WASM, wasmBindgen, workerBuild } from "../lib/toolchain.ts";

export type Profile = "release" | "quick";

const SHARED = ["Cargo.{toml,lock}", "crates/rules/**", "scripts/build/wasm.ts"];

/** Panic messages name source files, and the files that players download must not tell of the builder's home folder. */
const environment = () => ({ ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${homedir()}=~` });

export function buildWorker(profile: Profile): Promise<void> {
  const inputs = [...SHARED, "src/**"];
  return whenChanged({ doing: "Building the Worker", inputs, output: "build/worker", settings: profile }, () => {
    ensureRust();
    // Unless they are named, worker-build downloads helpers of its own.
    const helpers = { WASM_BINDGEN_BIN: wasmBindgen(), ESBUILD_BIN: npmTool("esbuild") };
    // wasm-opt would take longer than the compiler, for a file that no player downloads.
    const how = [...(profile === "quick" ? ["--profile", "quick"] : ["--release"]), "--no-opt"];
    run(workerBuild(), [...how, "--out-dir", "build/worker", ".", "--package", "parlor"], {
      env: { ...environment(), ...helpers },
    });
  });
}

/** A file is built from its own game's rules, since no game imports another. These are built from more. */
const WIDER_RULES: Record<string, string> = { deck: "{deck,reverie}", facts: "*" };

/** One wasm file for each of the crate's, named `game` or `game_part`, so that a page loads only what it needs. */
export async function buildBrowserRules(profile: Profile): Promise<void> {
  const games = globSync("crates/browser/src/*.rs").map((file) => basename(file, ".rs"));
  for (const game of games.filter((name) => name !== "lib")) {
    const output = `build/wasm/${game}_bg.wasm`;
    const inputs = [
      "Cargo.{toml,lock}",
      "scripts/build/wasm.ts",
      "crates/{rules,browser}/Cargo.toml",
      "crates/rules/src/*.rs",
      `crates/rules/src/${WIDER_RULES[game] ?? game.split("_")[0]}/**`,
      `crates/browser/src/{lib.rs,${game}.rs,${game}/**}`,
    ];
    await whenChanged({ doing: `Building ${game} for the browser`, inputs, output, settings: profile }, () => {
      ensureRust();
      const build = ["build", "--package", "parlor-browser", "--features", game, "--target", WASM];
      run("cargo", [...build, "--profile", profile], { env: environment() });
      const compiled = join(targetFolder(), WASM, profile, "parlor_browser.wasm");
      const bindings = ["--target", "web", "--omit-default-module-path", "--remove-name-section"];
      run(wasmBindgen(), [compiled, ...bindings, "--out-dir", "build/wasm", "--out-name", game]);
      if (profile === "release")
        run(npmTool("wasm-opt"), ["-O3", "--strip-producers", "--strip-target-features", output, "-o", output]);
    });
  }
}

export function targetFolder(): string {
  const metadata = ask("cargo", ["metadata", "--no-deps", "--format-version", "1"]) ?? stop("cargo metadata failed.");
  return (JSON.parse(metadata) as { target_directory: string }).target_directory;
}
