// Keeps Passports. A device holds a random key, of which only a hash is stored, and the key finds the Passport.
import * as z from "zod/mini";
import { digest, type Keys, randomKey } from "../../../server/keys.ts";
import { type RecordStore, type Records, transact } from "../../../server/store/records.ts";
import type { ShownPassport } from "../contract/actions.ts";
import { type OwnPassport, RECOVERY_CODE_LENGTH } from "../contract/passport.ts";
import { cardOf } from "../passport/card.ts";
import type { Entry, Foe } from "../passport/entry.ts";
import { levelOf, nextTitle, xpAtLevel } from "../passport/levels.ts";
import { blankPassport, rivalsOf, stamped, storedPassport } from "../passport/passport.ts";

const seat = z.object({ code: z.string(), memberId: z.string() });

const storedFile = z.object({
  id: z.string(),
  passport: storedPassport,
  /** The hash of its key. Null once another Passport has been moved onto that device. */
  owner: z.nullable(z.string()),
  /** How often it has moved. Each move changes the recovery code. */
  moves: z.number(),
  /** The Passport that its last move pushed off the device. */
  displaced: z.nullable(z.string()),
  /** Where it was last shown, so that hiding or deleting it takes it off that lobby. */
  seat: z.nullable(seat),
});

type File = z.output<typeof storedFile>;
type Seat = z.output<typeof seat>;

/** What a room must hear after its owner has changed a Passport. */
export interface Notice {
  code: string;
  shown: ShownPassport;
}

const fileKey = (id: string) => `passport ${id}`;
const ownerKey = (hash: string) => `passport-owner ${hash}`;
const codeKey = (code: string) => `passport-code ${digest(code)}`;

async function load(records: Records, id: string | null | undefined): Promise<File | undefined> {
  const text = id ? await records.get(fileKey(id)) : undefined;
  return text === undefined ? undefined : storedFile.parse(JSON.parse(text));
}

const save = (records: Records, file: File) => records.set(fileKey(file.id), JSON.stringify(file));

const loadByKey = async (records: Records, key: string) =>
  load(records, await records.get(ownerKey(digest(key))));

/** Nobody is named who has hidden or deleted their own Passport. */
async function nameOf(records: Records, foe: Foe): Promise<string | undefined> {
  if ("bot" in foe) return `${foe.bot} (bot)`;
  const { passport } = (await load(records, foe.passportId)) ?? {};
  return passport?.hidden ? undefined : passport?.name;
}

async function cardFor(records: Records, { passport }: File) {
  for (const foe of rivalsOf(passport)) {
    const name = await nameOf(records, foe);
    if (name) return cardOf(passport, name);
  }
  return cardOf(passport, null);
}

async function shownAs(records: Records, file: File, memberId: string): Promise<ShownPassport> {
  const { hidden, clout } = file.passport;
  return { memberId, passportId: file.id, card: hidden ? null : await cardFor(records, file), clout };
}

export class PassportOffice {
  constructor(
    readonly store: RecordStore,
    readonly keys: Keys,
  ) {}

  has(key: string): Promise<boolean> {
    return transact(this.store, async (records) => (await loadByKey(records, key)) !== undefined);
  }

  /** A key that has no Passport is issued one. */
  show(key: string, name: string, seat: Seat): Promise<ShownPassport> {
    return transact(this.store, async (records) => {
      const found = (await loadByKey(records, key)) ?? (await this.#issue(records, key));
      const file = { ...found, seat, passport: { ...found.passport, name } };
      await save(records, file);
      return shownAs(records, file, seat.memberId);
    });
  }

  /** Entering a round again changes nothing, and a Passport that has been deleted stays so. */
  stamp(roundId: string, entries: Entry[]): Promise<ShownPassport[]> {
    return transact(this.store, async (records) => {
      const shown: ShownPassport[] = [];
      for (const entry of entries) {
        const file = await load(records, entry.passportId);
        if (!file) continue;
        file.passport = stamped(file.passport, roundId, entry);
        await save(records, file);
        shown.push(await shownAs(records, file, entry.memberId));
      }
      return shown;
    });
  }

  read(key: string): Promise<OwnPassport | undefined> {
    return this.#withOwn(key, (records, file) => this.#own(records, file));
  }

  /** All that is kept of them, but for ids and hashes. */
  export(key: string): Promise<object | undefined> {
    return this.#withOwn(key, async (records, file) => {
      const { entered, foes, ...kept } = file.passport;
      const clashes = [];
      for (const { foe, clashes: rounds } of foes)
        clashes.push({ with: (await nameOf(records, foe)) ?? null, rounds });
      return { format: "camp-us passport", ...kept, card: await cardFor(records, file), clashes };
    });
  }

  hide(key: string, hidden: boolean): Promise<{ own: OwnPassport; notice: Notice | null } | undefined> {
    return this.#withOwn(key, async (records, file) => {
      file.passport.hidden = hidden;
      await save(records, file);
      const notice = file.seat && {
        code: file.seat.code,
        shown: await shownAs(records, file, file.seat.memberId),
      };
      return { own: await this.#own(records, file), notice };
    });
  }

  delete(key: string): Promise<Notice | null | undefined> {
    return this.#withOwn(key, async (records, file) => {
      await this.#destroy(records, file);
      const { seat, id: passportId } = file;
      return (
        seat && { code: seat.code, shown: { memberId: seat.memberId, passportId, card: null, clout: 0 } }
      );
    });
  }

  /**
   * Moves a Passport onto the device that has `key`, and spends the code. One that was there and has any rounds
   * in it is kept, and `displacedCode` brings it back. Undefined if the code is no Passport's.
   */
  recover(
    key: string,
    code: string,
  ): Promise<{ passport: OwnPassport; displacedCode: string | null } | undefined> {
    return transact(this.store, async (records) => {
      const present = await loadByKey(records, key);
      // The same request again, after its answer was lost.
      const repeated =
        present && present.moves > 0 && code === this.#codeOf({ ...present, moves: present.moves - 1 });
      const file = repeated ? present : await load(records, await records.get(codeKey(code)));
      if (!file) return undefined;
      if (file.id !== present?.id) await this.#move(records, file, key, present);
      const displaced = await load(records, file.displaced);
      return {
        passport: await this.#own(records, file),
        displacedCode: displaced?.owner === null ? this.#codeOf(displaced) : null,
      };
    });
  }

  async #move(records: Records, file: File, key: string, present: File | undefined): Promise<void> {
    const keep = present && present.passport.entered.length > 0 ? present : undefined;
    if (keep) await save(records, { ...keep, owner: null });
    else if (present) await this.#destroy(records, present);
    await this.#unlist(records, file);
    file.owner = digest(key);
    file.moves++;
    file.displaced = keep?.id ?? null;
    await this.#list(records, file);
    await save(records, file);
  }

  async #issue(records: Records, key: string): Promise<File> {
    const file = {
      id: digest(randomKey()),
      passport: blankPassport(""),
      owner: digest(key),
      moves: 0,
      displaced: null,
      seat: null,
    };
    await this.#list(records, file);
    return file;
  }

  async #list(records: Records, file: File): Promise<void> {
    if (file.owner) await records.set(ownerKey(file.owner), file.id);
    await records.set(codeKey(this.#codeOf(file)), file.id);
  }

  async #unlist(records: Records, file: File): Promise<void> {
    if (file.owner) await records.set(ownerKey(file.owner), undefined);
    await records.set(codeKey(this.#codeOf(file)), undefined);
  }

  async #destroy(records: Records, file: File): Promise<void> {
    await this.#unlist(records, file);
    await records.set(fileKey(file.id), undefined);
  }

  #codeOf({ id, moves }: File): string {
    return this.keys.typable(RECOVERY_CODE_LENGTH, "recovery", id, moves);
  }

  async #own(records: Records, file: File): Promise<OwnPassport> {
    const { hidden, xp, clout, withPeople, againstBots } = file.passport;
    const level = levelOf(xp);
    return {
      card: await cardFor(records, file),
      hidden,
      xp,
      levelSpan: [xpAtLevel(level), xpAtLevel(level + 1)],
      nextTitle: nextTitle(level),
      clout,
      withPeople,
      againstBots,
      recoveryCode: this.#codeOf(file),
    };
  }

  #withOwn<T>(key: string, work: (records: Records, file: File) => Promise<T>): Promise<T | undefined> {
    return transact(this.store, async (records) => {
      const file = await loadByKey(records, key);
      return file && work(records, file);
    });
  }
}
