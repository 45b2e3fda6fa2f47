// Where an impostor's story parts from the truth.
import { pick } from "../../../../engine/random.ts";
import { distance } from "../../../../world/graph.ts";
import type { Quick } from "../../contract/quick-chat.ts";
import { covers, type Span, type Stay, sinceSettingOut } from "../../contract/trail.ts";
import { isIn, isPartner, type Mind } from "../mind.ts";
import type { Hearing } from "../reason/case.ts";
import { around, walkOn } from "../reason/whereabouts.ts";

/** It hides where it was for this long on either side of a kill. */
const HOT_SECONDS = 8;
/** A story that is less likely than this, given where it was seen, would be caught. */
const BELIEVABLE = 0.004;
/** Someone known to be at a place this near the time would say that it wasn't there. */
const OCCUPIED_SECONDS = 4;
/** In players for each place. */
const TOO_CROWDED = 0.8;

const ownKills = ({ me }: Mind) =>
  sinceSettingOut(me).flatMap((seen) => (seen.kind === "kill" && seen.who === me.id ? [seen] : []));

/** Where to say that it was, or undefined if the truth will do or a lie won't. */
export function falseAlibi(
  mind: Mind,
  hearing: Hearing,
  own: Span,
  second: number,
  company: Stay[],
): string | undefined {
  const { view, me, random, wits } = mind;
  const kill = ownKills(mind).find((it) => Math.abs(it.second - second) <= HOT_SECONDS);
  if (!kill || distance(view.links, own.place, kill.place) > 1) return undefined;
  const stepsOff = (place: string) => distance(view.links, place, kill.place);
  const places = view.locations.map(({ id }) => id);
  if (!wits.crossChecks) return pick(random, places.filter((place) => stepsOff(place) > 1).concat(own.place));
  if (company.some(({ who }) => !isPartner(me, who))) return undefined;

  // On a crowded campus someone will have been wherever it says.
  if (view.roster.filter(({ alive }) => alive).length > places.length * TOO_CROWDED) return undefined;

  const { trail, claims } = hearing;
  const living = (who: string) => who !== me.id && isIn(view, who) && !isPartner(me, who);
  const met = trail.stays.filter(({ who, line }) => line === "seen" && living(who));
  const finder =
    hearing.meeting.cause.kind === "report" && hearing.meeting.cause.callerId === me.id && hearing.scene;
  const pinned: Span[] = [...met, ...claims.filter(({ who }) => who === me.id)];
  if (finder) pinned.push({ place: finder, from: hearing.calledAt, to: hearing.calledAt });
  const occupied = (place: string) =>
    [...trail.stays, ...claims].some(
      (stay) =>
        living(stay.who) &&
        stay.place === place &&
        stay.from - OCCUPIED_SECONDS <= second &&
        second <= stay.to + OCCUPIED_SECONDS,
    );
  const bracket = around(pinned, second);
  const [best] = places
    .filter((place) => stepsOff(place) > stepsOff(own.place) && place !== hearing.scene && !occupied(place))
    .map((place) => ({ place, fit: walkOn(view).chanceAt(bracket, place, second) }))
    .filter(({ fit }) => fit >= BELIEVABLE)
    .sort((a, b) => Math.min(2, stepsOff(b.place)) - Math.min(2, stepsOff(a.place)) || b.fit - a.fit);
  return best?.place;
}

/** It passes on only what puts crew near the body, and never what would put itself there. */
export function safeToTell(mind: Mind, { scene, meeting }: Hearing, stay: Stay): boolean {
  const { view, me } = mind;
  const hot = ownKills(mind).some(
    ({ second }) => stay.from - HOT_SECONDS <= second && second <= stay.to + HOT_SECONDS,
  );
  if (hot || meeting.revealed.includes(stay.who)) return false;
  const near = scene !== undefined && distance(view.links, stay.place, scene) <= 1;
  return isPartner(me, stay.who) !== near;
}

/** Named as the killer, it names the witness. */
export function retort({ me, wits }: Mind, { lines }: Hearing): Quick | undefined {
  const charge = lines.find(
    ({ line, playerId, by }) => line === "saw-kill" && playerId === me.id && !isPartner(me, by),
  );
  if (!charge || !wits.crossChecks) return undefined;
  return { line: "saw-kill", playerId: charge.by, location: charge.location, ago: charge.ago };
}

/** Puts someone at the scene, at a time when nothing that it knows of puts them elsewhere. */
export function frame(
  { view, me }: Mind,
  { scene, claims, trail, calledAt, lines }: Hearing,
  playerId: string,
): Quick | undefined {
  if (
    !scene ||
    lines.some((said) => said.by === me.id && said.line === "came-from" && said.playerId === playerId)
  )
    return undefined;
  const vouched = claims.filter(({ who, by }) => who === playerId && by !== playerId);
  const ago = [4, 6, 8, 10, 12].find((it) => {
    const second = calledAt - it;
    const fits = walkOn(view).chanceAt(around(vouched, second), scene, second) >= BELIEVABLE * 5;
    const watched = trail.stays.some(
      (stay) =>
        stay.line === "seen" && isIn(view, stay.who) && !isPartner(me, stay.who) && covers(stay, second),
    );
    return second >= trail.from && fits && !watched;
  });
  return ago === undefined ? undefined : { line: "came-from", playerId, location: scene, ago };
}

/** Says that its partner came by, where nothing said so far would give either of them the lie. */
export function coverForPartner(
  { view, me }: Mind,
  { claims, calledAt, scene, lines }: Hearing,
  ago: number,
): Quick | undefined {
  const second = calledAt - ago;
  const story = claims.find(({ by, who, from }) => by === who && isPartner(me, who) && from === second);
  if (!story || !scene || distance(view.links, story.place, scene) < 1) return undefined;
  const backed = claims.some(({ by, who }) => who === story.who && by !== who);
  const named = lines.some(({ line, playerId }) => line === "saw-kill" && playerId === story.who);
  const mine = claims.find(({ by, who, from }) => by === me.id && who === me.id && from === second);
  const nextDoor = mine && distance(view.links, mine.place, story.place) === 1;
  return nextDoor && !backed && !named
    ? { line: "went-to", playerId: story.who, location: story.place, ago }
    : undefined;
}
