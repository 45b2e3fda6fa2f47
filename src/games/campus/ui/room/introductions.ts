// What a device tells the server once it has a seat: whose Passport that is, and whose overlay should follow it.
import { useEffect } from "preact/hooks";
import { postUntilAnswered } from "../../../../client/connection/http.ts";
import type { SavedSeat } from "../../../../client/device.ts";
import { showPassport } from "../passport/key.ts";
import { preferences } from "../preferences.ts";

const RETRY_MS = 10_000;

/** After the first screen is drawn, and again until it has been heard. */
export function useIntroductions(seat: SavedSeat | null): void {
  const key = preferences.current.value.streamKey;
  useEffect(() => (seat ? insist(() => showPassport(seat)) : undefined), [seat]);
  useEffect(() => (seat && key ? insist(() => bringOverlay(seat, key)) : undefined), [seat, key]);
}

async function bringOverlay({ code, sessionToken }: SavedSeat, key: string): Promise<boolean> {
  const { refused } = await postUntilAnswered("stream/follow", { key, code, sessionToken });
  return !refused || refused.status === 404;
}

function insist(tell: () => Promise<boolean>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wanted = true;
  const attempt = async () => {
    if (!(await tell()) && wanted) timer = setTimeout(attempt, RETRY_MS);
  };
  void attempt();
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}
