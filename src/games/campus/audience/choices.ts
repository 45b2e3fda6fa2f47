import type { SabotageType } from "../contract/sabotages.ts";
import type { Role } from "../contract/view.ts";

/** One viewer's last word in each of the round's games. It is stored as their pick. */
export interface Choices {
  /** Only someone in chat has one. */
  name?: string;
  winner?: [side: Role, stake: number];
  suspect?: [seat: number, stake: number];
  sus?: [seat: number, meeting: number];
  sabotage?: [type: SabotageType, closesAt: number];
  /** The channel has banned them, so they are neither paid nor named. */
  banned?: true;
}

const isChoices = (pick: unknown): pick is Choices => typeof pick === "object" && pick !== null;

/** An earlier format held the side alone. */
export function choicesIn(pick: unknown): Choices | undefined {
  if (pick === "crew" || pick === "impostor") return { winner: [pick, 0] };
  return isChoices(pick) ? pick : undefined;
}

export const hasStake = ({ winner, suspect }: Choices): boolean => Boolean(winner?.[1] || suspect?.[1]);
