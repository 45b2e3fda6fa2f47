import type { Scene } from "../../../engine/game.ts";
import { campusOf } from "../content/campuses.ts";
import { dial } from "./space.ts";
import type { CampusState, Entries, Play, Round } from "./state.ts";

export function playOf(
  state: CampusState,
  round: Round,
  { code, now, table, log, order }: Scene<Entries>,
): Play {
  return { code, now, table, log, order, state, round, campus: campusOf(state), space: dial };
}
