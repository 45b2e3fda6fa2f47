// Countdowns run on the server's clock, since a phone's own can be minutes out.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

/** A reading this far behind the last is a clock that was changed, not a slow message. */
const RESET_BEYOND_MS = 3000;

const offset = signal<number | undefined>(undefined);

/**
 * Every reading is late by its time on the way, so the quickest is the best. Erring late is safe: what the
 * page shows as ready is ready on the server.
 */
export function noteServerTime(now: number): void {
  const reading = now - Date.now();
  const best = offset.peek();
  if (best === undefined || reading > best || best - reading > RESET_BEYOND_MS) offset.value = reading;
}

export const serverNow = (): number => Date.now() + (offset.value ?? 0);

/** Whole seconds until `time`, and 0 from then on. The component redraws as it changes. */
export function useSecondsUntil(time: number | null | undefined): number {
  const left = Math.max(0, (time ?? 0) - serverNow());
  useRedrawIn(left && (left % 1000 || 1000));
  return Math.ceil(left / 1000);
}

/** Like `useSecondsUntil`, with one redraw. */
export function useReached(time: number | null | undefined): boolean {
  const left = Math.max(0, (time ?? 0) - serverNow());
  useRedrawIn(left);
  return left === 0;
}

function useRedrawIn(delay: number): void {
  const [, setCount] = useState(0);
  useEffect(() => {
    const timer = delay > 0 ? setTimeout(() => setCount((count) => count + 1), delay) : undefined;
    return () => clearTimeout(timer);
  });
}

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
