import { useEffect, useState } from "preact/hooks";

const SETTLE_MS = 500;

/**
 * The class `settling` for a moment after something appears or `key` changes. It takes no taps, so that what
 * the server puts on the screen can't catch a thumb that was coming down on something else.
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
