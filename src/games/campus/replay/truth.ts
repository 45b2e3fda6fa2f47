// Marks each quick line against what really happened.
import type { Campus } from "../content/campuses.ts";
import { CLAIM_SLACK_SECONDS, type Quick } from "../contract/quick-chat.ts";
import type { Happening, Replay, Truth } from "../contract/replay.ts";

/** Someone living, at one place, from one time to another. */
interface Stay {
  who: string;
  place: string;
  from: number;
  to: number;
  cameFrom?: string;
}

interface Facts {
  stays: Stay[];
  kills: Extract<Happening, { kind: "kill" }>[];
  impostors: string[];
  cameras: Campus["cameras"];
  /** When everyone last set out, and when this meeting was called. */
  setOutAt: number;
  calledAt: number;
}

/** Lines that come after `movesEndAt` are left unmarked, since nobody's way is known by then. */
export function withTruths(
  history: readonly Happening[],
  players: Replay["players"],
  { gathering, cameras }: Campus,
  movesEndAt: number | null,
): Happening[] {
  const impostors = players.filter(({ role }) => role === "impostor").map(({ id }) => id);
  const facts: Facts = { stays: [], kills: [], impostors, cameras, setOutAt: 0, calledAt: 0 };
  const current = new Map<string, Stay>();
  const living = new Set(players.map(({ id }) => id));
  const leave = (who: string, at: number) => {
    const stay = current.get(who);
    if (stay) facts.stays.push({ ...stay, to: at });
    current.delete(who);
  };
  const setOut = (at: number) => {
    facts.setOutAt = at;
    for (const who of living) current.set(who, { who, place: gathering, from: at, to: at });
  };
  const putOut = (who: string, at: number) => {
    leave(who, at);
    living.delete(who);
  };

  setOut(0);
  return history.map((deed) => {
    const { at } = deed;
    if (deed.kind === "say" && at < (movesEndAt ?? at + 1))
      return { ...deed, truth: judge(facts, deed.who, deed.said) };
    if (deed.kind === "move" && living.has(deed.who)) {
      const cameFrom = current.get(deed.who)?.place;
      leave(deed.who, at);
      current.set(deed.who, { who: deed.who, place: deed.to, from: at, to: at, cameFrom });
    } else if (deed.kind === "kill") {
      facts.kills.push(deed);
      putOut(deed.victim, at);
    } else if (deed.kind === "left") putOut(deed.who, at);
    else if (deed.kind === "meeting") {
      facts.calledAt = at;
      for (const who of living) leave(who, at);
    } else if (deed.kind === "verdict") {
      if (deed.ejected) living.delete(deed.ejected);
      setOut(at);
    }
    return deed;
  });
}

/** The times that a line speaks of. Its clock counts whole seconds, as sightings do. */
function spanOf({ setOutAt, calledAt }: Facts, ago: number | undefined, slack: number): [number, number] {
  if (ago === undefined) return [setOutAt, calledAt];
  const second = Math.floor(calledAt / 1000) - ago;
  return [(second - slack) * 1000, (second + 1 + slack) * 1000];
}

function judge(facts: Facts, speaker: string, { line, playerId, location, ago }: Quick): Truth | undefined {
  const { stays, kills, impostors, cameras, setOutAt } = facts;
  const [from, to] = spanOf(facts, line === "alibi" ? (ago ?? 0) : ago, CLAIM_SLACK_SECONDS);
  const staysOf = (who: string | undefined) =>
    stays.filter((stay) => stay.who === who && stay.from <= to && stay.to >= from);
  const [mine, theirs] = [staysOf(speaker), staysOf(playerId)];
  const meanwhile = (a: Stay, b: Stay) => Math.max(a.from, b.from, from) <= Math.min(a.to, b.to, to);
  const iWasAt = (place: string | undefined, at: number) =>
    at >= from && at <= to && mine.some((stay) => stay.place === place && stay.from <= at && at <= stay.to);
  const together = theirs.filter((stay) =>
    mine.some((own) => own.place === stay.place && meanwhile(own, stay)),
  );
  const watching = (stay: Stay) =>
    cameras.watches.includes(stay.place) &&
    mine.some((own) => own.place === cameras.desk && meanwhile(own, stay));
  const holds = (so: boolean): Truth => (so ? "true" : "lie");
  /** An impostor knows better. Crew can only be wrong. */
  const guess = (right: boolean): Truth =>
    right ? "true" : impostors.includes(speaker) ? "lie" : "mistaken";

  switch (line) {
    case "alibi":
      return holds(mine.some(({ place }) => place === location));
    case "seen":
      return holds(together.some(({ place }) => place === location));
    case "came-from":
      return holds(theirs.some((stay) => stay.cameFrom === location && iWasAt(stay.place, stay.from)));
    case "went-to":
      return holds(theirs.some((stay) => stay.place === location && iWasAt(stay.cameFrom, stay.from)));
    case "on-camera":
      return holds(theirs.some((stay) => stay.place === location && watching(stay)));
    case "heard":
      return holds(theirs.some(({ place }) => place === location));
    case "not-there": {
      const [start, end] = spanOf(facts, ago, 0);
      const there = theirs.some((stay) => stay.place === location && stay.from <= end && stay.to >= start);
      return holds(!there && mine.some(({ place }) => place === location));
    }
    case "dark-kill":
    case "saw-kill": {
      // A witness may tell of a kill from before the last meeting.
      const inView = ({ place, at }: Facts["kills"][number]) =>
        stays.some(
          (own) =>
            own.who === speaker &&
            own.from <= at &&
            at <= own.to &&
            (own.place === place || (own.place === cameras.desk && cameras.watches.includes(place))),
        );
      return holds(
        kills.some((kill) => kill.who === (playerId ?? kill.who) && kill.place === location && inView(kill)),
      );
    }
    case "vouch":
      return together.length === 0 ? "lie" : guess(!impostors.includes(playerId ?? ""));
    case "accuse":
      return guess(impostors.includes(playerId ?? ""));
    case "defend":
      return holds(
        !impostors.includes(speaker) ||
          (kills.some(({ at }) => at >= setOutAt) && !kills.some(({ who }) => who === speaker)),
      );
    case "ask":
    case "skip":
      return undefined;
  }
}
