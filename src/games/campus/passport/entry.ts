// What one round adds to one Passport. It is saved with the room until it has been entered.
import * as z from "zod/mini";
import type { Tally } from "../contract/passport.ts";

export const STAMP_PASSPORTS = "stamp-passports";

const count = z.number();

export const tally = z.object({
  crewRounds: count,
  crewWins: count,
  impostorRounds: count,
  impostorWins: count,
  impostorSeconds: count,
  meetings: count,
  accusedFirst: count,
  accusations: count,
  accusationsRight: count,
  votes: count,
  votesRight: count,
  alibis: count,
  alibisBacked: count,
} satisfies Record<keyof Tally, unknown>);

export const TALLY_KEYS = z.keyof(tally).options;

export function emptyTally(): Tally {
  return tally.parse(Object.fromEntries(TALLY_KEYS.map((key) => [key, 0])));
}

/** A person is named only by their Passport, so that deleting it takes their name off everyone else's. */
export const foe = z.union([z.object({ passportId: z.string() }), z.object({ bot: z.string() })]);

const entry = z.object({
  memberId: z.string(),
  passportId: z.string(),
  againstBots: z.boolean(),
  tally,
  xp: count,
  /** Earned less spent. */
  clout: count,
  foes: z.array(foe),
});

export const stamping = z.object({ entries: z.array(entry) });

export type Entry = z.output<typeof entry>;
export type Foe = z.output<typeof foe>;
