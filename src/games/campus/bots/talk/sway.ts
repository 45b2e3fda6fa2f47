import type { CampusView } from "../../contract/view.ts";
import type { Belief } from "../reason/belief.ts";

/** What a chat of one mind adds to a suspect's chance: enough to make an open question a vote. */
const SWAY = 0.6;
const CERTAIN = 0.95;

/** Chat can't move a bot off what it knows: whoever it has cleared stays clear, and if it is certain it doesn't listen. */
export function swayed({ predictions: { sus }, roster }: CampusView, belief: Belief): Belief {
  if (sus.length === 0 || roster.some(({ id, alive }) => alive && (belief[id] ?? 0) > CERTAIN)) return belief;
  const voices = sus.reduce((sum, { votes }) => sum + votes, 0);
  const moved = { ...belief };
  for (const { id, seat } of roster) {
    const share = (sus.find((it) => it.seat === seat)?.votes ?? 0) / voices;
    const chance = belief[id] ?? 0;
    if (chance > 0) moved[id] = chance + (1 - chance) * SWAY * share;
  }
  return moved;
}
