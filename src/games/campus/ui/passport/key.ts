import { useEffect, useRef } from "preact/hooks";
import { postUntilAnswered } from "../../../../client/connection/http.ts";
import type { SavedSeat } from "../../../../client/device.ts";
import { randomId } from "../../../../client/random-id.ts";
import { preferences } from "../preferences.ts";

export function passportKey(): string {
  preferences.update(({ passportKey }) => ({ passportKey: passportKey || randomId() + randomId() }));
  return preferences.current.peek().passportKey;
}

/** Resolves to whether the room has it. */
export async function showPassport({ code, sessionToken }: SavedSeat): Promise<boolean> {
  return !(await postUntilAnswered("passport/show", { key: passportKey(), code, sessionToken })).refused;
}

/** Once for each seat, after the first screen is drawn. If that fails, it is tried again with each round. */
export function useShownPassport(seat: SavedSeat | null, round: number | undefined): void {
  const shownAt = useRef<SavedSeat>(null);
  useEffect(() => {
    if (!seat || round === undefined || shownAt.current === seat) return;
    shownAt.current = seat;
    void showPassport(seat).then((shown) => {
      if (!shown) shownAt.current = null;
    });
  }, [seat, round]);
}
