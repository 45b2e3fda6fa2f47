// What a round does to a viewer's points. A stake is only a promise until then: nothing is taken beforehand, so a
// round that never ends has nothing to give back, and a stake is cut to what its viewer has.
import * as z from "zod/mini";
import { POINTS } from "../contract/audience.ts";

export const SETTLE_POINTS = "settle-points";

/** A list, since there is one for each viewer with something to gain or lose. A stake changes by its factor. */
export type Ticket = [
  viewer: string,
  name: string | null,
  reward: number,
  onSuspect: number,
  suspectFactor: number,
  onWinner: number,
  winnerFactor: number,
];

/** The payload of the effect, whose parcel is the tickets. */
export const settlement = z.object({ board: z.string(), round: z.int() });

export type Settlement = z.output<typeof settlement>;

/** Fair for a guess among all the players. */
export const oddsOf = (players: number, impostors: number): number =>
  Math.max(1, Math.round((players - impostors) / impostors));

/** What can be covered of two stakes, the suspect's first. */
export function covered(points: number, onSuspect: number, onWinner: number): [number, number] {
  const first = Math.min(points, onSuspect);
  return [first, Math.min(points - first, onWinner)];
}

export function gainOf(points: number, ticket: Ticket): number {
  const [, , reward, onSuspect, suspectFactor, onWinner, winnerFactor] = ticket;
  const [first, second] = covered(points, onSuspect, onWinner);
  return reward + first * suspectFactor + second * winnerFactor;
}

export const spottedIn = ([, , reward]: Ticket): boolean => reward >= POINTS.forSuspect;
