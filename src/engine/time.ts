/** Milliseconds on a room's own clock, which stands still while the server is down. */
export type Time = number;

/** Later than any deadline. JSON has no such number, so it must never be saved. */
export const NEVER: Time = Number.POSITIVE_INFINITY;

export const seconds = (count: number): number => Math.round(count * 1000);
export const minutes = (count: number): number => count * 60_000;

export interface Clock {
  now(): Time;
  /** What to add to a `Time` to get milliseconds since the epoch, the only time that clients see. */
  readonly epochOffset: number;
  /** Calls `ring` once at `time`, unless the function that it returns is called first. */
  at(time: Time, ring: () => void): () => void;
}

export function earliest(times: readonly (Time | undefined)[]): Time | undefined {
  let first: Time | undefined;
  for (const time of times) {
    if (time !== undefined && (first === undefined || time < first)) first = time;
  }
  return first;
}

/** "1 second" or "12 seconds" until `time`, rounded up. */
export function waitInWords(time: Time, now: Time): string {
  const count = Math.ceil((time - now) / 1000);
  return count === 1 ? "1 second" : `${count} seconds`;
}

/** How long to wait after a failure, given the wait before it: 1 s at first, then double, up to 30 s. */
export const nextRetry = (last: number | undefined): number =>
  Math.min(last ? last * 2 : seconds(1), seconds(30));
