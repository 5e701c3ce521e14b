// Packs drafts into as few bundles as will hold them, and sends each with its progress.

import { fingerprint, limits } from "#wasm/deck.js";
import { asFailure, Failure, type Schemas } from "../../shell/api.ts";
import { insist } from "../../shell/retry.ts";
import { joinParts, LENGTH_BYTES } from "../bundles.ts";
import type { Draft } from "./drafts.ts";

export interface Bundle {
  /** Made from what it holds, so that sending it twice stores it once. */
  key: string;
  drafts: Draft[];
  body: Blob;
}

const TRIES = 3;
/** An upload that has not moved for this long is taken for lost. */
const PATIENCE_MS = 60_000;

const captionsOf = (drafts: Draft[]) => JSON.stringify(drafts.map((draft) => draft.caption));

function fit(drafts: Draft[]): boolean {
  const captions = new TextEncoder().encode(captionsOf(drafts)).length;
  const bytes = drafts.reduce((sum, { picture }) => sum + LENGTH_BYTES + picture.size, LENGTH_BYTES + captions);
  return captions <= limits().captionsBytes && bytes <= limits().bundleBytes;
}

export function pack(drafts: Draft[]): Bundle[] {
  const groups: Draft[][] = [];
  for (const draft of drafts) {
    const last = groups.at(-1);
    if (last && fit([...last, draft])) last.push(draft);
    else groups.push([draft]);
  }
  return groups.map((group) => ({
    key: fingerprint(captionsOf(group) + group.map(({ fingerprint, picture }) => `${fingerprint} ${picture.size}`)),
    drafts: group,
    body: joinParts([new Blob([captionsOf(group)]), ...group.map((draft) => draft.picture)]),
  }));
}

export function send(deck: string, bundle: Bundle, onProgress: (bytes: number) => void): Promise<void> {
  return insist(() => put(`/api/decks/${deck}/bundles/${bundle.key}`, bundle.body, onProgress), undefined, TRIES);
}

/** `fetch` cannot tell how much has gone. */
function put(path: string, body: Blob, onProgress: (bytes: number) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    let giveUp = setTimeout(() => request.abort(), PATIENCE_MS);
    request.upload.onprogress = ({ loaded }) => {
      clearTimeout(giveUp);
      giveUp = setTimeout(() => request.abort(), PATIENCE_MS);
      onProgress(loaded);
    };
    request.onloadend = () => {
      clearTimeout(giveUp);
      const { status, response } = request;
      const theirs: Schemas["Problem"] = { error: "unavailable", message: "The server is not answering just now." };
      if (status === 204) resolve();
      else reject(status === 0 ? asFailure(undefined) : new Failure(status, response?.message ? response : theirs));
    };
    request.open("PUT", path);
    request.responseType = "json";
    request.send(body);
  });
}
