// Assembles the static site: the public files, a document for each page, and the rules that the edge serves them by.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type * as Documents from "../../web/document.tsx";
import { nameSite, readConfig } from "../host/config.ts";
import { keepUnnamed } from "../host/site-name.ts";
import { whenChanged } from "../lib/changes.ts";
import { bundlePage, SITE } from "./bundle.ts";
import { listDecks } from "./decks.ts";
import { buildApp, documentOf } from "./offline.ts";

/** Earlier steps put the static files that they make here. */
export const MADE = "build/public";

export function buildSite(): Promise<void> {
  const inputs = [
    "web/**",
    "public/**",
    `${MADE}/**`,
    "build/{wasm/*,facts.ts}",
    "scripts/build/*",
    "package-lock.json",
  ];
  return whenChanged({ doing: "Building the pages", inputs, output: SITE }, async () => {
    // Emptied rather than removed, since a running server watches the folder.
    mkdirSync(SITE, { recursive: true });
    for (const old of readdirSync(SITE)) rmSync(join(SITE, old), { recursive: true });
    for (const folder of ["public", MADE].filter(existsSync)) cpSync(folder, SITE, { recursive: true });
    listDecks(SITE);

    const { PAGES, THEME_SCRIPT, renderDocument } = await loadDocuments();
    for (const page of PAGES) write(documentOf(page), renderDocument(page, await bundlePage(page.entry)));
    const rewrites = PAGES.flatMap(({ path, alsoAt = [] }) =>
      alsoAt.map((pattern): [string, string] => [pattern, path]),
    );
    // The edge matches exact paths faster when they come first.
    rewrites.sort(([one], [other]) => Number(one.includes("*")) - Number(other.includes("*")));
    write("_redirects", rewrites.map(([pattern, path]) => `${pattern} ${path} 200\n`).join(""));
    write("_headers", headers(THEME_SCRIPT));
    await buildApp(PAGES, rewrites);
    keepUnnamed(SITE);
    nameSite(await readConfig());
  });
}

/** Node runs TypeScript, but not JSX or imports of styles. */
async function loadDocuments(): Promise<typeof Documents> {
  const outfile = "build/document.js";
  const loader = { ".css": "empty" } as const;
  await build({ entryPoints: ["web/document.tsx"], bundle: true, format: "esm", platform: "node", loader, outfile });
  return import(pathToFileURL(outfile).href);
}

function write(path: string, text: string): void {
  const file = join(SITE, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function headers(inlineScript: string): string {
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(inlineScript).digest("base64")}'`,
    "style-src 'self'",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return `/*
  Content-Security-Policy: ${policy.join("; ")}
  Cross-Origin-Opener-Policy: same-origin
  Referrer-Policy: same-origin
  X-Content-Type-Options: nosniff
/assets/*
  Cache-Control: public, max-age=31536000, immutable
`;
}
