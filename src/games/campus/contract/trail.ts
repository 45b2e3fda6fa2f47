// Who was where and when, as far as one player's sightings tell. Bots reason from it, and pages time claims by it.
import type { LineId } from "./quick-chat.ts";
import type { CampusView, Me, Sighting } from "./view.ts";

/** In whole seconds of the round, both ends included. */
export interface Span {
  place: string;
  from: number;
  to: number;
}

export interface Stay extends Span {
  who: string;
  /** The quick line that would tell of it. */
  line: Extract<LineId, "alibi" | "seen" | "came-from" | "went-to" | "on-camera" | "heard">;
}

export interface Trail {
  /** When everyone last set out. */
  from: number;
  stays: Stay[];
  /** While they knew everyone at their own place, and so also who wasn't there. */
  watches: Span[];
}

export const secondOf = ({ startedAt }: CampusView, time: number): number =>
  Math.floor((time - (startedAt ?? 0)) / 1000);

export function sinceSettingOut({ sightings }: Me): Sighting[] {
  let start = sightings.length - 1;
  while (start > 0 && sightings[start]?.kind !== "gathered") start--;
  return sightings.slice(Math.max(0, start));
}

/** From the last gathering to the second `until`. `others` are those who set out from it. */
export function trailOf(me: Me, others: string[], until: number): Trail {
  const sightings = sinceSettingOut(me);
  const start = sightings[0]?.second ?? until;
  const trail: Trail = { from: start, stays: [], watches: [] };
  const company = new Map<string, number>();
  let mine = { place: sightings[0]?.place ?? me.location, from: start };
  let watchedFrom: number | undefined;

  const part = (who: string, to: number) => {
    const from = company.get(who);
    if (from !== undefined) trail.stays.push({ who, place: mine.place, from, to, line: "seen" });
    company.delete(who);
  };
  const stopWatching = (to: number) => {
    if (watchedFrom !== undefined) trail.watches.push({ place: mine.place, from: watchedFrom, to });
    watchedFrom = undefined;
  };
  const loseSight = (to: number) => {
    for (const who of [...company.keys()]) part(who, to);
    stopWatching(to);
  };
  const glimpse = (who: string | null, place: string, second: number, line: Stay["line"]) =>
    who && trail.stays.push({ who, place, from: second, to: second, line });

  for (const seen of sightings) {
    const { second, place } = seen;
    if (seen.camera) {
      for (const who of "with" in seen ? seen.with : "who" in seen ? [seen.who] : [])
        glimpse(who, place, second, "on-camera");
      continue;
    }
    switch (seen.kind) {
      case "gathered":
      case "arrived":
      case "looked": {
        const found = seen.kind === "gathered" ? others : seen.with;
        loseSight(second);
        if (seen.kind === "arrived") {
          trail.stays.push({ who: me.id, ...mine, to: second, line: "alibi" });
          mine = { place, from: second };
        }
        for (const who of found) if (who) company.set(who, second);
        if (found.every(Boolean)) watchedFrom = second;
        break;
      }
      case "came":
        glimpse(seen.who, seen.from, second, "came-from");
        if (seen.who) company.set(seen.who, second);
        else stopWatching(second);
        break;
      case "left":
        glimpse(seen.who, seen.to, second, "went-to");
        if (seen.who) part(seen.who, second);
        else loseSight(second);
        break;
      case "kill":
        part(seen.victim, second);
        break;
      case "blinded":
        loseSight(second);
        break;
      case "pair":
        for (const who of seen.nextDoor?.who ?? []) glimpse(who, seen.nextDoor?.at ?? place, second, "heard");
        break;
    }
  }
  loseSight(until);
  trail.stays.push({ who: me.id, ...mine, to: until, line: "alibi" });
  return trail;
}

export const covers = ({ from, to }: Span, second: number): boolean => from <= second && second <= to;
