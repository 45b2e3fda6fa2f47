// How things stood at one time of a finished round.
import type { Happening, Replay } from "../../contract/replay.ts";

/** A path stays lit for this long after someone took it. */
const FRESH_MS = 2000;

export interface Moment {
  /** By id. Someone who has left the room is nowhere. */
  people: Map<string, { place: string; alive: boolean }>;
  bodies: { id: string; place: string }[];
  sabotage: Extract<Happening, { kind: "sabotage" }> | undefined;
  inMeeting: boolean;
  /** Steps just taken by the living. */
  steps: { who: string; ends: string[] }[];
}

export function momentOf({ players, happenings }: Replay, gathering: string, time: number): Moment {
  const people = new Map(players.map(({ id }) => [id, { place: gathering, alive: true }]));
  const moment: Moment = { people, bodies: [], sabotage: undefined, inMeeting: false, steps: [] };
  const putOut = (id: string | null) => {
    const person = id ? people.get(id) : undefined;
    if (person) person.alive = false;
  };
  for (const deed of happenings) {
    if (deed.at > time) break;
    switch (deed.kind) {
      case "move": {
        const person = people.get(deed.who);
        if (person?.alive && time - deed.at < FRESH_MS)
          moment.steps.push({ who: deed.who, ends: [person.place, deed.to] });
        if (person) person.place = deed.to;
        break;
      }
      case "kill":
        putOut(deed.victim);
        moment.bodies.push({ id: deed.victim, place: deed.place });
        break;
      case "left":
        people.delete(deed.who);
        break;
      case "sabotage":
        moment.sabotage = deed;
        break;
      case "fixed":
      case "ran-out":
      case "meeting":
        moment.sabotage = undefined;
        moment.inMeeting = deed.kind === "meeting";
        break;
      case "verdict":
        putOut(deed.ejected);
        for (const person of people.values()) person.place = gathering;
        Object.assign(moment, { bodies: [], steps: [], inMeeting: false });
        break;
    }
  }
  return moment;
}
