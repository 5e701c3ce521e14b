// Telling a failure that may pass from a refusal, and trying again after the first kind.

import { asFailure, type Failure } from "./api.ts";
import { trouble } from "./trouble.ts";

/** Gives a final refusal as a value. Only what is worth trying again is thrown. */
export function refusalOr<T>(call: Promise<T>): Promise<T | Failure> {
  return call.catch((cause) => {
    const failure = asFailure(cause);
    if (failure.passing) throw failure;
    return failure;
  });
}

/** Asks until there is an answer, and throws only a refusal or the last of `tries`. The request must be safe to repeat. */
export async function insist<T>(
  ask: () => Promise<T>,
  onDelay?: (failure: Failure) => void,
  tries = Infinity,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await ask();
    } catch (cause) {
      const failure = asFailure(cause);
      if (!failure.passing || failures === tries) throw failure;
      onDelay?.(failure);
      await pauseAfter(failures);
    }
  }
}

/** Waits before another try: as long as the server asked, longer after each failure, or until back online. */
export function pauseAfter(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const asked = trouble.value?.pause ?? 0;
    const signal = AbortSignal.timeout(Math.max(asked, Math.min(250 * 2 ** failures, 10_000)));
    signal.addEventListener("abort", () => resolve());
    addEventListener("online", () => resolve(), { signal });
  });
}
