// Who could have been with the victim, unseen, at a time and place that fit the body.
import { covers, type Span, type Trail } from "../../contract/trail.ts";
import type { Opportunity } from "./evidence.ts";
import type { Claim } from "./testimony.ts";
import { around, type Walk } from "./whereabouts.ts";

export interface Death {
  victim: string;
  /** Where the body lay, if the bot knows. */
  place: string | undefined;
  /** When, if it was there. */
  second: number | undefined;
  reporter: string | undefined;
}

export interface Whereabouts {
  me: string | null;
  /** In seat order. */
  ids: string[];
  /** Those who were alive when everyone last set out, less the dead. */
  suspects: string[];
  places: string[];
  trail: Trail;
  claims: Claim[];
  walk: Walk;
  /** No kill can have come before this second. */
  earliest: number;
  expectsHaste: boolean;
  calledAt: number;
}

/** A time and place at which it may have happened. */
interface Moment {
  place: string;
  second: number;
  weight: number;
  /** Those who were there then or later, and so would have found the body. */
  visitors: string[];
}

const STEP_SECONDS = 2;
const LOOKS_BACK_SECONDS = 50;
/** How long a body lies before someone reports it, on average. One that nobody reported lay longer. */
const LIES_FOR = { reported: 25, unreported: 45 };
/** A kill is likelier just after the cooldown ends. */
const EAGERNESS = 5;
const EAGER_FOR_SECONDS = 6;
/** Whoever came this shortly before the meeting may have had no time to report. */
const TIME_TO_REPORT = 4;
/** A visitor said nothing, so they would have had to be blind, lying or in on it. */
const UNNOTICED = 0.04;
const WORTH_A_LOOK = 0.02;
const MOST_MOMENTS = 24;
/** How far the word of others, and then a player's own, is trusted. */
const TRUST = { others: 0.95, own: 0.25 };
const REPORTS_OWN_KILL = 0.002;
const FINDER_DISCOUNT = 0.6;
/** Nobody is cleared outright, since a witness can be wrong. */
const DOUBT = 0.002;
/** Below 1, since people walk with a purpose and the sums take them to wander. */
const CONFIDENCE = 0.8;
const FLOOR = 0.006;

function moments(known: Whereabouts, { victim, place, second }: Death): Moment[] {
  const { me, trail, claims, walk, calledAt } = known;
  if (place !== undefined && second !== undefined) return [{ place, second, weight: 1, visitors: [] }];
  const everyone = [...trail.stays, ...claims];
  const victims = everyone.filter(({ who }) => who === victim);
  const lastSeen = around(victims, calledAt).before;
  const first = Math.min(
    calledAt,
    Math.max(known.earliest, lastSeen?.to ?? 0, calledAt - LOOKS_BACK_SECONDS),
  );
  const liesFor = place === undefined ? LIES_FOR.unreported : LIES_FOR.reported;
  const found: Moment[] = [];
  for (const spot of place === undefined ? known.places : [place]) {
    const visits = everyone.filter(
      (stay) => stay.place === spot && stay.who !== victim && stay.from <= calledAt - TIME_TO_REPORT,
    );
    const watched = trail.watches.filter((watch) => watch.place === spot);
    for (let at = Math.max(first, calledAt - 1); at >= first; at -= STEP_SECONDS) {
      const visitors = visits.filter(({ to }) => to >= at).map(({ who }) => who);
      const underMyNose = watched.some((watch) => covers(watch, at - 1) && covers(watch, at));
      const there = walk.chanceAt({ before: lastSeen, after: undefined }, spot, at);
      const eager = known.expectsHaste
        ? 1 + EAGERNESS * Math.exp((known.earliest - at) / EAGER_FOR_SECONDS)
        : 1;
      const weight =
        there *
        eager *
        Math.exp((at - calledAt) / liesFor) *
        (underMyNose || (me && visitors.includes(me)) ? DOUBT : 1);
      found.push({ place: spot, second: at, weight, visitors });
    }
  }
  const rank = ({ weight, visitors }: Moment) => weight * (new Set(visitors).size > 1 ? UNNOTICED : 1);
  const ranked = found.map((moment) => ({ moment, rank: rank(moment) })).sort((a, b) => b.rank - a.rank);
  const least = (ranked[0]?.rank ?? 0) * WORTH_A_LOOK;
  return ranked
    .filter(({ rank }) => rank >= least)
    .slice(0, MOST_MOMENTS)
    .map(({ moment }) => moment);
}

export function opportunityFor(known: Whereabouts, death: Death): Opportunity {
  const { ids, suspects, trail, claims, walk } = known;
  const when = moments(known, death);
  const whole = when.reduce((sum, { weight }) => sum + weight, 0);
  const result: Opportunity = {
    chances: ids.map(() => 0),
    unaided: ids.map(() => 0),
    leansOn: ids.map(() => 0),
  };
  for (const who of suspects) {
    const chanceGiven = (stays: Span[]) => {
      let sum = 0;
      for (const { place, second, weight, visitors } of when) {
        const unseen = visitors.some((other) => other !== who) ? UNNOTICED : 1;
        sum += weight * unseen * walk.chanceAt(around(stays, second), place, second);
      }
      const chance = whole > 0 ? sum / whole : 0;
      // Somebody had to walk in on the body, so being at it says less of whoever did.
      return DOUBT * DOUBT + (who === death.reporter ? chance * FINDER_DISCOUNT + REPORTS_OWN_KILL : chance);
    };
    const seen = trail.stays.filter((stay) => stay.who === who);
    const heard = claims.filter((claim) => claim.who === who && claim.by !== who);
    const admitted = claims.filter((claim) => claim.who === who && claim.by === who);
    const byEyes = chanceGiven(seen);
    const byOthers = heard.length > 0 ? chanceGiven([...seen, ...heard]) : byEyes;
    const byOwnWord = admitted.length > 0 ? chanceGiven([...seen, ...heard, ...admitted]) : byOthers;
    const seat = ids.indexOf(who);
    const told = TRUST.own * byOwnWord + (1 - TRUST.own) * byOthers;
    result.chances[seat] = TRUST.others * told + (1 - TRUST.others) * byEyes;
    result.unaided[seat] = byEyes;
    result.leansOn[seat] = heard.reduce((bits, { by }) => bits | (1 << ids.indexOf(by)), 0);
  }
  return withDoubt(
    result,
    suspects.map((id) => ids.indexOf(id)),
  );
}

/** Scaled so that the chances add up to about 1, with a little left for everyone. */
function withDoubt({ chances, unaided, leansOn }: Opportunity, seats: number[]): Opportunity {
  const total = chances.reduce((sum, chance) => sum + chance ** CONFIDENCE, 0);
  const scale = (list: number[]) =>
    list.map((chance, seat) => (seats.includes(seat) ? chance ** CONFIDENCE / total + FLOOR : 0));
  return { chances: scale(chances), unaided: scale(unaided), leansOn };
}
