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
