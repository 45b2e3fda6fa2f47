// Lasting records, such as Passports: text by key, which outlives every room.
import type * as z from "zod/mini";
import { SaveFailed } from "../../engine/loop.ts";
import { minutes, type Time } from "../../engine/time.ts";

export interface RecordChange {
  key: string;
  /** Undefined if there was none. */
  was: string | undefined;
  /** Null removes it. Without this it is only checked. */
  now?: { value: string; keepUntil: Time | null } | null;
}

export interface RecordStore {
  readRecord(key: string): Promise<string | undefined>;
  /** All or nothing. False, with nothing written, if any record is no longer what it `was`. */
  swapRecords(changes: RecordChange[]): Promise<boolean>;
  removeLapsedRecords(now: Time): Promise<void>;
}

/** Records as one piece of work sees them, its own changes included. */
export interface Records {
  get(key: string): Promise<string | undefined>;
  /** A null `keepUntil` keeps it for good. */
  set(key: string, value: string, keepUntil: Time | null): Promise<void>;
  remove(key: string): Promise<void>;
}

/** Throws if it is there and can't be read, so that nothing is written over it. */
export async function readJson<T>(
  records: Records,
  key: string,
  schema: z.ZodMiniType<T>,
): Promise<T | undefined> {
  const text = await records.get(key);
  try {
    return text === undefined ? undefined : schema.parse(JSON.parse(text));
  } catch {
    throw new Unreadable(`The record "${key}" can't be read.`);
  }
}

/** A room saves an effect's parcel as this record. Whoever carries the effect out removes it. */
export const parcelKey = (effectId: string): string => `parcel ${effectId}`;

/** A room with an effect outstanding never sleeps, so an effect is done, or repeated, well within this much uptime. */
export const EFFECT_LIFE = minutes(30 * 24 * 60);

export class Unreadable extends Error {}

const MOST_TRIES = 8;

/** Runs `work` again if someone else changed a record that it used, so it must do nothing else. */
export async function transact<T>(store: RecordStore, work: (records: Records) => Promise<T>): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const used = new Map<string, RecordChange>();
    const use = async (key: string) => {
      const was = used.has(key) ? undefined : await store.readRecord(key).catch(unavailable);
      const change = used.get(key) ?? { key, was };
      used.set(key, change);
      return change;
    };
    const result = await work({
      async get(key) {
        const { was, now } = await use(key);
        return now === undefined ? was : now?.value;
      },
      async set(key, value, keepUntil) {
        (await use(key)).now = { value, keepUntil };
      },
      async remove(key) {
        (await use(key)).now = null;
      },
    });
    const changes = [...used.values()];
    if (changes.every(({ now }) => now === undefined)) return result;
    if (await store.swapRecords(changes).catch(unavailable)) return result;
  }
  throw new SaveFailed("A record keeps changing.");
}

function unavailable(cause: unknown): never {
  throw new SaveFailed("The store can't be used.", { cause });
}
