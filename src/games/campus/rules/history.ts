// All that happens in a round, for the replay and the Passports. No view reads it.
import type { Log } from "../../../engine/log.ts";
import type { Deed, Happening } from "../contract/replay.ts";
import type { Entries, Play } from "./state.ts";

/** Twenty players who never stand still make 18,000 moves in the longest round at the default pace. */
export const MAX_HISTORY = 20_000;

export const historyOf = (log: Log<Entries>): readonly Happening[] => log.read("history", "round");

export function record({ log, round, now }: Play, deed: Deed): void {
  if (deed.kind === "move" && historyOf(log).length >= MAX_HISTORY) return;
  log.append("history", "round", { at: now - round.startedAt, ...deed });
}
