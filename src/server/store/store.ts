import type { RoomStore } from "../../engine/store.ts";
import type { Time } from "../../engine/time.ts";
import type { RecordStore } from "./records.ts";

/** All that the server keeps. */
export interface Store extends RoomStore, RecordStore {
  /** Made once, at random. Tokens and audience ids are signed with it. */
  secret(): Promise<string>;
  /** The latest room time on record. The clock goes on from there after a restart. */
  lastTime(): Promise<Time>;
  recordTime(time: Time): Promise<void>;
  /** The rooms that were not dormant when last saved. */
  codesInPlay(): Promise<string[]>;
  codesExpired(now: Time): Promise<string[]>;
  remove(code: string): Promise<void>;
  /** Frees the code of a room that can't be read, and keeps its data for whoever wants to mend it. */
  setAside(code: string, why: string): Promise<void>;
  close(): Promise<void>;
}
