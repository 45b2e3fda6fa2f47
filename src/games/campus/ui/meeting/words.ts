import { type LineId, sayLine } from "../../contract/quick-chat.ts";
import type { CampusView } from "../../contract/view.ts";
import { preferences } from "../preferences.ts";
import { nameOf, placeOf } from "../room/who.ts";

export interface Quick {
  line: LineId;
  playerId?: string;
  location?: string;
}

/** A quick line in this reader's language. What hasn't been picked yet shows as dots. */
export function inWords(view: CampusView, { line, playerId, location }: Quick): string {
  const language = preferences.current.value.language === "english" ? "english" : "pidgin";
  return sayLine(line, language, {
    player: playerId ? nameOf(view, playerId) : "…",
    place: location ? placeOf(view, location) : "…",
  });
}
