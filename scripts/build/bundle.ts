// Bundles the pages' code into files with hashed names.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

export const SITE = "dist";

/** The files that a page needs before it can be played, as URL paths. */
export interface PageFiles {
  script: string;
  style: string | undefined;
  chunks: string[];
  wasm: string[];
  fonts: string[];
}

const OPTIONS = {
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  outdir: `${SITE}/assets`,
  publicPath: "/assets",
  entryNames: "[name]-[hash]",
  loader: { ".wasm": "file", ".woff2": "file", ".svg": "dataurl" },
  metafile: true,
} satisfies BuildOptions;

const urlOf = (output: string) => (output.startsWith("/") ? output : output.slice(SITE.length));

/** `import url from "worker:./solver.ts"` bundles that file on its own, for `new Worker(url, { type: "module" })`. */
const webWorkers: Plugin = {
  name: "web-workers",
  setup(bundler) {
    bundler.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.slice("worker:".length)),
      namespace: "worker",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
      const { metafile } = await build({ ...OPTIONS, entryPoints: [path], plugins: [wasmFiles] });
      const script = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint);
      return { contents: urlOf(script?.[0] ?? ""), loader: "text" };
    });
  },
};

/** TypeScript takes a bare import of a wasm file for its exports; a prefix types it as an address, or as bytes. */
const wasmFiles: Plugin = {
  name: "wasm-files",
  setup(bundler) {
    bundler.onResolve({ filter: /^url:/ }, ({ path, resolveDir, kind }) =>
      bundler.resolve(path.slice("url:".length), { resolveDir, kind }),
    );
    bundler.onResolve({ filter: /^bytes:/ }, async ({ path, resolveDir, kind }) => ({
      path: (await bundler.resolve(path.slice("bytes:".length), { resolveDir, kind })).path,
      namespace: "bytes",
    }));
    bundler.onLoad({ filter: /./, namespace: "bytes" }, ({ path }) => ({
      contents: readFileSync(path),
      loader: "binary",
    }));
  },
};

/** Each page alone: code shared between pages would come in some thirty small files, which a first visit waits for. */
export async function bundlePage(entry: string): Promise<PageFiles> {
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: [entry],
    splitting: true,
    plugins: [webWorkers, wasmFiles],
  });
  return filesOf(entry, metafile);
}

function filesOf(entry: string, { outputs }: Metafile): PageFiles {
  const found = Object.entries(outputs).find(([file, { entryPoint }]) => entryPoint === entry && file.endsWith(".js"));
  if (!found) throw new Error(`Nothing was built from ${entry}.`);
  const [script, { cssBundle }] = found;
  // A set that grows while it is walked: each file's imports join it. What is loaded on demand stays out.
  const needed = new Set([script, cssBundle].flatMap((file) => (file ? [urlOf(file)] : [])));
  for (const url of needed) {
    for (const { path, kind } of outputs[SITE + url]?.imports ?? []) {
      if (kind !== "dynamic-import") needed.add(urlOf(path));
    }
  }
  const ending = (extension: string) => [...needed].filter((url) => url.endsWith(extension));
  return {
    script: urlOf(script),
    style: cssBundle && urlOf(cssBundle),
    chunks: ending(".js").slice(1),
    wasm: ending(".wasm"),
    fonts: ending(".woff2").filter((url) => url.includes("-common-")),
  };
}
