// How Passports lie in the store: each in a file, which a device's key and a recovery code both lead to.
import * as z from "zod/mini";
import { minutes } from "../../../engine/time.ts";
import type { Premises } from "../../../server/hosted-game.ts";
import { digest, randomKey } from "../../../server/keys.ts";
import { type Records, readJson, Unreadable } from "../../../server/store/records.ts";
import { RECOVERY_CODE_LENGTH } from "../contract/passport.ts";
import { blankPassport, storedPassport } from "../passport/passport.ts";

/** Anyone who takes a seat is issued one, so one with nothing in it is kept only this long after it was last shown. */
const BLANK_KEPT_FOR = minutes(7 * 24 * 60);

const seat = z.object({ code: z.string(), memberId: z.string() });

const storedFile = z.object({
  id: z.string(),
  revision: z.number(),
  passport: storedPassport,
  /** The hash of its key. Null once another Passport has been moved onto that device. */
  owner: z.nullable(z.string()),
  /** How often it has moved. Each move changes the recovery code. */
  moves: z.number(),
  /** The Passport that its last move pushed off the device. */
  displaced: z.nullable(z.string()),
  /** Where it was shown lately, so that those rooms can be told of a change. */
  seats: z.array(seat),
});

export type File = z.output<typeof storedFile>;
export type Seat = z.output<typeof seat>;

const fileKey = (id: string) => `passport ${id}`;
const ownerKey = (hash: string) => `passport-owner ${hash}`;
const codeKey = (code: string) => `passport-code ${digest(code)}`;

export const isBlank = ({ passport }: File): boolean => passport.entered.length === 0;

export function newFile(key: string): File {
  return {
    id: digest(randomKey()),
    revision: 0,
    passport: blankPassport(""),
    owner: digest(key),
    moves: 0,
    displaced: null,
    seats: [],
  };
}

/** The files, within one transaction. */
export class Files {
  constructor(
    readonly records: Records,
    readonly server: Premises,
  ) {}

  /** Throws if it can't be read, so that its owner isn't issued a blank one over it. */
  async byId(id: string | null | undefined): Promise<File | undefined> {
    return id ? readJson(this.records, fileKey(id), storedFile) : undefined;
  }

  /** For someone else's: one that can't be read is reported, and holds up no other. */
  async ifReadable(id: string | null): Promise<File | undefined> {
    try {
      return await this.byId(id);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.server.onFault(error);
      return undefined;
    }
  }

  async byKey(key: string): Promise<File | undefined> {
    return this.byId(await this.records.get(ownerKey(digest(key))));
  }

  async byCode(code: string): Promise<File | undefined> {
    return this.byId(await this.records.get(codeKey(code)));
  }

  codeOf({ id, moves }: Pick<File, "id" | "moves">): string {
    return this.server.keys.typable(RECOVERY_CODE_LENGTH, "recovery", id, moves);
  }

  async save(file: File): Promise<void> {
    const keepUntil =
      isBlank(file) && !file.passport.hidden ? this.server.clock.now() + BLANK_KEPT_FOR : null;
    file.revision++;
    await this.records.set(fileKey(file.id), JSON.stringify(file), keepUntil);
    for (const key of this.#waysTo(file)) await this.records.set(key, file.id, keepUntil);
  }

  /** Saving it again puts it back, under whatever key and code it has by then. */
  async remove(file: File): Promise<void> {
    for (const key of [fileKey(file.id), ...this.#waysTo(file)]) await this.records.remove(key);
  }

  #waysTo(file: File): string[] {
    return [codeKey(this.codeOf(file)), ...(file.owner ? [ownerKey(file.owner)] : [])];
  }
}
