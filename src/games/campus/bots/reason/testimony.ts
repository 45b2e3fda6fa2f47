// Turns quick lines into claims of who was where, and finds those that can't be true.
import { CLAIM_SLACK_SECONDS, isAccusation, type Quick } from "../../contract/quick-chat.ts";
import type { Span, Trail } from "../../contract/trail.ts";
import type { CampusView, MeetingView } from "../../contract/view.ts";
import type { Walk } from "./whereabouts.ts";

const ABOUT_THEN_SECONDS = 8;

export type Said = Quick & { by: string };

/** `by` says that `who` was there in that second. */
export interface Claim extends Span {
  who: string;
  by: string;
  /** It came only once the speaker had been accused, when anyone would say anything. */
  underFire: boolean;
}

export function quickLines({ chat }: MeetingView): Said[] {
  return chat.filter((said): said is Said => "line" in said && !said.ghost);
}

export function claimsIn(view: CampusView, lines: Said[], calledAt: number): Claim[] {
  const claims: Claim[] = [];
  const accused = new Set<string | undefined>();
  for (const { by, line, playerId, location, ago } of lines) {
    if (isAccusation(line)) accused.add(playerId);
    const second = calledAt - (ago ?? 0);
    const put = (who: string | undefined, place: string | undefined, at = second) => {
      if (who && place) claims.push({ who, by, place, from: at, to: at, underFire: accused.has(by) });
    };
    if (line === "vouch") {
      // It backs what that player has said of themselves.
      const backed = claims.findLast(
        (claim) =>
          claim.by === playerId && claim.who === playerId && (ago === undefined || claim.from === second),
      );
      for (const who of [playerId, by]) put(who, backed?.place, backed?.from);
    } else if (line === "alibi") put(by, location);
    else if (ago !== undefined && line !== "ask") {
      if (line !== "not-there") put(playerId, location);
      if (line === "seen" || line === "not-there" || line === "dark-kill") put(by, location);
      if (line === "on-camera") put(by, view.cameras?.desk);
    }
  }
  return claims;
}

/** Every instant that a claim might mean, against the least that `span` is known to cover. */
function liesWithin(second: number, { from, to }: Span, margin: number): boolean {
  return second - CLAIM_SLACK_SECONDS >= from + 1 - margin && second + 1 + CLAIM_SLACK_SECONDS <= to + margin;
}

/** The line that shows a claim to be false, if the bot's own eyes do. */
export function disproof(claim: Claim, trail: Trail, walk: Walk, calledAt: number): Quick | undefined {
  const { who, place, from: second } = claim;
  const stays = trail.stays.filter((stay) => stay.who === who);
  const elsewhere = stays.find(
    (stay) => stay.place !== place && liesWithin(second, stay, walk.secondsBetween(stay.place, place)),
  );
  if (elsewhere) {
    const ago = calledAt - Math.max(elsewhere.from, Math.min(elsewhere.to, second));
    const { line, place: location } = elsewhere;
    return line === "alibi" ? { line, location, ago } : { line, playerId: who, location, ago };
  }
  const watched = trail.watches.some((watch) => watch.place === place && liesWithin(second, watch, 0));
  const near = ({ from, to }: Span) =>
    from <= second + 1 + CLAIM_SLACK_SECONDS && to >= second - 1 - CLAIM_SLACK_SECONDS;
  if (!watched || stays.some((stay) => stay.place === place && near(stay))) return undefined;
  return { line: "not-there", playerId: who, location: place, ago: calledAt - second };
}

/** Pairs of speakers whose words can't both be true. Someone who contradicts themselves is paired with themselves. */
export function clashes(claims: Claim[], lines: Said[], walk: Walk, calledAt: number): [string, string][] {
  const found: [string, string][] = [];
  claims.forEach((a, index) => {
    for (const b of claims.slice(index + 1)) {
      if (a.who !== b.who || a.place === b.place) continue;
      const longestGap = Math.abs(a.from - b.from) + 1 + 2 * CLAIM_SLACK_SECONDS;
      if (longestGap <= walk.secondsBetween(a.place, b.place)) found.push([a.by, b.by]);
    }
  });
  for (const { by, line, playerId, location, ago, why } of lines) {
    const firstHand = why === "lied" && playerId && !found.some((pair) => pair.includes(playerId));
    if (firstHand && disputes(claims, by, playerId)) found.push([by, playerId]);
    if (line !== "not-there") continue;
    const denied = claims.filter(
      ({ who, place, from }) =>
        who === playerId && place === location && (ago === undefined || from === calledAt - ago),
    );
    for (const claim of denied) found.push([by, claim.by]);
  }
  return found;
}

/** One has put someone at another place than the other did, at about the same time. */
function disputes(claims: Claim[], accuser: string, accused: string): boolean {
  return claims.some(
    (a) =>
      a.by === accuser &&
      claims.some(
        (b) =>
          b.by === accused &&
          b.who === a.who &&
          b.place !== a.place &&
          Math.abs(a.from - b.from) <= ABOUT_THEN_SECONDS,
      ),
  );
}
