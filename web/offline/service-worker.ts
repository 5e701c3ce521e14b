// Keeps one release's pages and code, so that the games that need no server open with no network.

export interface Release {
  /** Its cache. The name changes whenever a file does. */
  name: string;
  /** Every address to keep. */
  files: string[];
  /** Each pattern of paths, such as `/r/*`, with the page that answers it. */
  rewrites: [pattern: string, page: string][];
}

declare const RELEASE: Release;

// TypeScript cannot have a service worker's types beside a page's, so these are the few that are used here.
interface Events {
  install: unknown;
  activate: unknown;
  message: { data: string };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: true }): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** How long a link that barely works is waited for, when there is a copy to show. */
const PATIENCE_MS = 2500;

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(dropOlderReleases(event.data)));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET" || /^\/(api|s)\//.test(path)) return;
  if (path.startsWith("/assets/")) event.respondWith(fromAnyRelease(request));
  else if (request.mode === "navigate") event.respondWith(freshOrKept(request, pageAt(path)));
  else if (RELEASE.files.includes(path)) event.respondWith(freshOrKept(request, path));
});

/** If a file cannot be had, the release before stays in charge. */
async function keepRelease(): Promise<void> {
  const cache = await caches.open(RELEASE.name);
  // One at a time, since a game is being played over the same link, and on the same processor.
  for (const file of RELEASE.files) await cache.add(file);
  await self.skipWaiting();
}

/** A page of an older release may still ask for its code, so that goes only when the one open page runs `script`. */
async function dropOlderReleases(script: string): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.length > 1 || !RELEASE.files.includes(script)) return;
  // They are listed as they were made, and a later one may be installing.
  const names = await caches.keys();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(RELEASE.name))).map((name) => caches.delete(name)));
}

/** An asset's name holds its hash, so a copy from any release is right. */
async function fromAnyRelease(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function freshOrKept(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const arrived = await Promise.race([fresh.catch(() => undefined), late]);
  if (arrived && arrived.status < 500) return arrived;
  return (await caches.match(path, { cacheName: RELEASE.name, ignoreVary: true })) ?? fresh;
}

function pageAt(path: string): string {
  const tidy = path.replace(/(.)\/$/, "$1");
  const matches = (pattern: string) =>
    pattern.endsWith("*") ? path.startsWith(pattern.slice(0, -1)) : tidy === pattern;
  return RELEASE.rewrites.find(([pattern]) => matches(pattern))?.[1] ?? tidy;
}
