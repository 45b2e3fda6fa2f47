import { useEffect } from "preact/hooks";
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

const RETRY_MS = 10_000;

/** Once for each seat, after the first screen is drawn, and again until the room has it. */
export function useShownPassport(seat: SavedSeat | null, seated: boolean): void {
  useEffect(() => {
    if (!seat || !seated) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const attempt = async () => {
      if (!(await showPassport(seat)) && wanted) timer = setTimeout(attempt, RETRY_MS);
    };
    void attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [seat, seated]);
}
