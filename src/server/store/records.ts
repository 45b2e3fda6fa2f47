// Lasting records, such as Passports: text by key, which outlives every room.
import { SaveFailed } from "../../engine/loop.ts";

/** Undefined means that there is no such record. */
export interface RecordChange {
  key: string;
  was: string | undefined;
  now: string | undefined;
}

export interface RecordStore {
  readRecord(key: string): Promise<string | undefined>;
  /** All or nothing. False, with nothing written, if any record is no longer what it `was`. */
  swapRecords(changes: RecordChange[]): Promise<boolean>;
}

/** Records as one piece of work sees them, its own changes included. */
export interface Records {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string | undefined): Promise<void>;
}

const MOST_TRIES = 8;

/** Runs `work` again if someone else changed a record that it used, so it must do nothing else. */
export async function transact<T>(store: RecordStore, work: (records: Records) => Promise<T>): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const used = new Map<string, RecordChange>();
    const use = async (key: string) => {
      const was = used.has(key) ? undefined : await store.readRecord(key).catch(unavailable);
      const change = used.get(key) ?? { key, was, now: was };
      used.set(key, change);
      return change;
    };
    const result = await work({
      get: async (key) => (await use(key)).now,
      async set(key, value) {
        (await use(key)).now = value;
      },
    });
    const changes = [...used.values()];
    if (changes.every(({ was, now }) => was === now)) return result;
    if (await store.swapRecords(changes).catch(unavailable)) return result;
  }
  throw new SaveFailed("A record keeps changing.");
}

function unavailable(cause: unknown): never {
  throw new SaveFailed("The store can't be used.", { cause });
}
