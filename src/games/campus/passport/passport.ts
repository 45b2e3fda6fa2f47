// A Passport as it is kept.
import * as z from "zod/mini";
import { MAX_CLOUT } from "../contract/courtroom.ts";
import { type Entry, emptyTally, type Foe, foe, TALLY_KEYS, tally } from "./entry.ts";

/** An entry is repeated only while its room hasn't heard that it was made, which is never this many rounds. */
const ENTRIES_REMEMBERED = 50;
const FOES_REMEMBERED = 40;
const CLASHES_FOR_A_RIVAL = 2;

export const storedPassport = z.object({
  version: z.literal(1),
  /** The last that its owner played under. Others see it when it is their rival. */
  name: z.string(),
  hidden: z.boolean(),
  xp: z.number(),
  clout: z.number(),
  withPeople: tally,
  againstBots: tally,
  /** Most recent first. */
  foes: z.array(z.object({ foe, clashes: z.number() })),
  entered: z.array(z.string()),
});

export type Passport = z.output<typeof storedPassport>;

export function blankPassport(name: string): Passport {
  return {
    version: 1,
    name,
    hidden: false,
    xp: 0,
    clout: 0,
    withPeople: emptyTally(),
    againstBots: emptyTally(),
    foes: [],
    entered: [],
  };
}

const isSame = (a: Foe, b: Foe): boolean => JSON.stringify(a) === JSON.stringify(b);

/** An id that it has seen changes nothing. */
export function stamped(passport: Passport, id: string, entry: Entry): Passport {
  if (passport.entered.includes(id)) return passport;
  const page = entry.againstBots ? "againstBots" : "withPeople";
  const sums = { ...passport[page] };
  for (const key of TALLY_KEYS) sums[key] += entry.tally[key];
  const met = entry.foes.map((foe) => ({
    foe,
    clashes: 1 + (passport.foes.find((known) => isSame(known.foe, foe))?.clashes ?? 0),
  }));
  const others = passport.foes.filter((known) => !entry.foes.some((foe) => isSame(known.foe, foe)));
  return {
    ...passport,
    [page]: sums,
    xp: passport.xp + entry.xp,
    clout: Math.max(0, Math.min(MAX_CLOUT, passport.clout + entry.clout)),
    foes: [...met, ...others].slice(0, FOES_REMEMBERED),
    entered: [id, ...passport.entered].slice(0, ENTRIES_REMEMBERED),
  };
}

/** Best first: any person before any bot, then by the number of rounds in which they clashed. */
export function rivalsOf({ foes }: Passport): Foe[] {
  return foes
    .filter(({ clashes }) => clashes >= CLASHES_FOR_A_RIVAL)
    .sort((a, b) => Number("bot" in a.foe) - Number("bot" in b.foe) || b.clashes - a.clashes)
    .map(({ foe }) => foe);
}
