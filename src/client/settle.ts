import { useEffect, useState } from "preact/hooks";

/** Longer than the gap in a double tap. */
const SETTLE_MS = 500;

/**
 * The class `settling` for a moment after something appears or `key` changes. It takes no taps, so the second
 * half of a double tap can't land on what the first half put there.
 */
export function useSettling(key: unknown = true, ms = SETTLE_MS): string {
  const [settledOn, setSettledOn] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setSettledOn(key), ms);
    return () => {
      clearTimeout(timer);
      setSettledOn(undefined);
    };
  }, [key, ms]);
  return settledOn === key ? "" : "settling";
}
