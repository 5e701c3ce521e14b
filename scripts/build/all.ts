// Every step of the build, in order. Each is skipped when its inputs have not changed.

import { buildCredits } from "./credits.ts";
import { buildDreams } from "./dreams.ts";
import { buildFacts } from "./facts.ts";
import { buildFonts } from "./fonts.ts";
import { buildSite } from "./site.ts";
import { buildBrowserRules, buildWorker, type Profile } from "./wasm.ts";

export async function buildAll(profile: Profile): Promise<void> {
  await buildWorker(profile);
  await buildBrowserRules(profile);
  await buildFacts();
  await buildFonts();
  await buildDreams();
  await buildCredits();
  await buildSite();
}
