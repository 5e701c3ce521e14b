// Fetching for a component, and saying in words that it is loading or has failed.

import { useEffect, useState } from "preact/hooks";
import { asFailure, type Failure } from "./api.ts";
import { pauseAfter } from "./retry.ts";

export interface Loading<T> {
  /** The latest that arrived. It stays while the next is on its way. */
  value?: T;
  failure?: Failure;
  reload(): void;
}

/** Loads again whenever one of `inputs` changes, and ignores an answer that comes after a newer question. */
export function useLoading<T>(load: () => Promise<T>, inputs: unknown[]): Loading<T> {
  const [state, setState] = useState<{ value?: T; failure?: Failure }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      async (cause) => {
        const failure = asFailure(cause);
        if (wanted) setState({ failure });
        // With no connection the player has a button, and nothing is gained by asking over and over.
        if (!failure.passing || failure.status === 0) return;
        await pauseAfter(tries + 3);
        if (wanted) setTries(tries + 1);
      },
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, tries]);
  return { ...state, reload: () => setTries((count) => count + 1) };
}

/** What to show while there is no value. */
export function NotLoaded({ loading }: { loading: Loading<unknown> }) {
  if (!loading.failure) return <p class="empty">Loading…</p>;
  return (
    <p class="empty">
      {loading.failure.message}
      <button type="button" class="button" onClick={loading.reload}>
        Try again
      </button>
    </p>
  );
}
