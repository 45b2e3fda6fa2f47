import type { ViewScene } from "../../../engine/game.ts";
import { type Refusal, refuse } from "../../../engine/refusal.ts";
import type { Happening, Replay } from "../contract/replay.ts";
import { historyOf, MAX_HISTORY } from "../rules/history.ts";
import type { CampusState, Entries } from "../rules/state.ts";
import { withTruths } from "./truth.ts";

/** Only a cache. A finished round's history never changes, and anyone may ask for it often. */
const marked = new WeakMap<readonly Happening[], Happening[]>();

/** The same for everyone, and it holds every secret, so there is none until the round is over. */
export function replayOf(state: CampusState, { log }: ViewScene<Entries>): Replay | Refusal {
  const { stage, settings } = state;
  if (!settings.replay) return refuse("switched-off", "This room keeps no replay.");
  if (stage.phase !== "results")
    return refuse("wrong-phase", "A replay is there only while the results are.");
  const { round, endedAt } = stage;
  if (!round.recorded) return refuse("not-recorded", "This round began before the server kept replays.");
  const history = historyOf(log);
  const players = round.players.map(({ id, role, archetype }) => ({ id, role, archetype }));
  const movesEndAt = history[MAX_HISTORY - 1]?.at ?? null;
  const happenings = marked.get(history) ?? withTruths(history, players, log);
  marked.set(history, happenings);
  return { round: state.rounds, length: endedAt - round.startedAt, players, happenings, movesEndAt };
}
