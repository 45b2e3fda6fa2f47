import { useEffect, useState } from "preact/hooks";
import { lazy } from "../../../../client/lazy.ts";

const extras = lazy(() => import("./extras.ts"), true);

/** The parts of the lobby that are fetched only once the rest is on the screen. */
export function useExtras() {
  const [drawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return drawn ? extras().value : undefined;
}
