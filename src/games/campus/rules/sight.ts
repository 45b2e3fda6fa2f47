// Who sees what, and each player's private list of it.
import type { Seen } from "../contract/view.ts";
import type { Space, Spot } from "./space.ts";
import type { Play, Player, Round } from "./state.ts";

/** Several times what a long round of twenty gives. It bounds a room whose players move without pause. */
const MAX_SIGHTINGS = 1000;

interface Sight {
  round: Round;
  space: Space;
}

/** Lights Out blinds the living crew. Impostors and ghosts see as ever. */
export function inTheDark(round: Round, viewer: Player): boolean {
  return round.sabotage?.type === "lights" && viewer.alive && viewer.role === "crew";
}

export const recognised = (round: Round, viewer: Player, other: Player): string | null =>
  inTheDark(round, viewer) ? null : other.id;

export function livingInSight({ round, space }: Sight, viewer: Player): Player[] {
  return round.players.filter((other) => other !== viewer && other.alive && space.sees(viewer.at, other.at));
}

export function bodiesInSight({ round, space }: Sight, viewer: Player): Player[] {
  return round.players.filter(({ body }) => body && space.sees(viewer.at, body));
}

export function witnessesOf({ round, space }: Sight, spot: Spot): Player[] {
  return round.players.filter((player) => player.alive && space.sees(player.at, spot));
}

export function remember({ log, round, now }: Play, witness: Player, seen: Seen): void {
  const alwaysKept = seen.kind === "kill" || seen.kind === "gathered";
  if (!alwaysKept && log.read("sighting", witness.id).length >= MAX_SIGHTINGS) return;
  const second = Math.floor((now - round.startedAt) / 1000);
  log.append("sighting", witness.id, { second, place: witness.at.place, ...seen });
}
