// What a bot's own sightings say.
import type { CampusView, Me, Sighting } from "../contract/view.ts";

export interface Lead {
  playerId: string;
  location: string;
}

/** Someone met on the way to a body is a suspect only if the body was found this soon after. */
const FRESH_SECONDS = 8;

const stillIn = ({ roster }: CampusView, id: string): boolean =>
  roster.some((entry) => entry.id === id && entry.alive);

function sinceLastGathering({ sightings }: Me): Sighting[] {
  return sightings.slice(sightings.findLastIndex(({ kind }) => kind === "gathered"));
}

/** A killer whom it saw at work, and who is still in the round. */
export function killerSeen(view: CampusView, me: Me): Lead | undefined {
  for (const seen of me.sightings) {
    if (seen.kind === "kill" && seen.who && seen.who !== me.id && stillIn(view, seen.who)) {
      return { playerId: seen.who, location: seen.place };
    }
  }
  return undefined;
}

/** Someone whom it found alone with a body, or who came from there just before it found one. */
export function seenNearBody(view: CampusView, me: Me): Lead | undefined {
  const recent = sinceLastGathering(me);
  const find = recent.findLast((seen) => seen.kind === "arrived" && seen.bodies.length > 0);
  if (find?.kind !== "arrived") return undefined;
  const cameFromThere = recent.flatMap((seen) =>
    seen.kind === "came" && seen.from === find.place && Math.abs(find.second - seen.second) <= FRESH_SECONDS
      ? [seen.who]
      : [],
  );
  const [playerId, ...others] = find.with.length > 0 ? find.with : cameFromThere;
  return playerId && others.length === 0 && stillIn(view, playerId)
    ? { playerId, location: find.place }
    : undefined;
}

/** The last place where it saw no body. */
export function alibiOf(view: CampusView, me: Me): string {
  const recent = sinceLastGathering(me);
  const scenes = recent.filter(({ kind }) => kind === "kill").map(({ place }) => place);
  return recent.findLast(({ place }) => !scenes.includes(place))?.place ?? view.campus.gathering;
}
