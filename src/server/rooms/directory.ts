import type { Game } from "../../engine/game.ts";
import { SaveFailed } from "../../engine/loop.ts";
import { restoreRoom } from "../../engine/restore.ts";
import { noRoom, type Room } from "../../engine/room.ts";
import { type Clock, seconds } from "../../engine/time.ts";
import { every } from "../clock.ts";
import { ApiError } from "../failure.ts";
import type { Store } from "../store/store.ts";
import { sameName } from "../words/names.ts";
import { LiveRoom, type Staff } from "./live-room.ts";

/** A crash can give the rooms back this much time, and never takes any. */
const RECORD_TIME_EVERY = seconds(1);
const SWEEP_EVERY = seconds(15);
const SLEEP_AFTER = seconds(60);

interface Surroundings {
  games: readonly Game[];
  store: Store;
  clock: Clock;
  staff: Staff;
  onFault(error: unknown): void;
}

/** The one way to reach a room. It wakes rooms from the store, lets them sleep, and expires them. */
export class Directory {
  readonly #awake = new Map<string, LiveRoom>();
  /** Waking, sleeping and expiring take turns for each code, so that a room never has two loops. */
  readonly #turns = new Map<string, Promise<unknown>>();
  #stopTimers: (() => void)[] = [];
  #stopped = false;

  constructor(readonly around: Surroundings) {}

  get inPlay(): number {
    let count = 0;
    for (const { loop } of this.#awake.values()) if (!loop.room.closed) count++;
    return count;
  }

  async start(): Promise<void> {
    const { store, clock, onFault } = this.around;
    for (const code of await store.codesInPlay()) await this.find(code).catch(onFault);
    this.#stopTimers = [
      every(clock, SWEEP_EVERY, () => this.#sweep().catch(onFault)),
      every(clock, RECORD_TIME_EVERY, () => {
        if (this.#awake.size > 0) store.recordTime(clock.now()).catch(onFault);
      }),
    ];
  }

  async stop(): Promise<void> {
    const { store, clock, onFault } = this.around;
    this.#stopped = true;
    for (const stop of this.#stopTimers) stop();
    await Promise.all([...this.#awake.keys()].map((code) => this.#inTurn(code, () => this.#putAway(code))));
    await store.recordTime(clock.now()).catch(onFault);
  }

  async find(code: string): Promise<LiveRoom | undefined> {
    const awake = this.#awake.get(code);
    const room = awake && !awake.loop.stopped ? awake : await this.#inTurn(code, () => this.#wake(code));
    if (room) room.usedAt = this.around.clock.now();
    return room;
  }

  /** Gives the room that has this code, or else opens the one that `build` makes, which `found` must save. */
  findOrOpen(
    code: string,
    build: () => Promise<Room>,
    found: (room: LiveRoom) => Promise<void>,
  ): Promise<LiveRoom> {
    return this.#inTurn(code, async () => {
      const existing = await this.#wake(code);
      if (existing) return existing;
      const room = this.#host(await build(), 0);
      try {
        await found(room);
      } catch (error) {
        await this.#putAway(code);
        throw error;
      }
      return room;
    });
  }

  async #wake(code: string): Promise<LiveRoom | undefined> {
    const { games, store, onFault } = this.around;
    const awake = this.#awake.get(code);
    if (awake && !awake.loop.stopped) return awake;
    await this.#putAway(code);
    if (this.#stopped) throw new SaveFailed("The server is stopping.");
    const saved = await store.load(code).catch((cause) => {
      throw new SaveFailed("The store can't be read.", { cause });
    });
    if (!saved) return undefined;
    try {
      return this.#host(restoreRoom(games, saved, { sameName }), saved.revision);
    } catch (cause) {
      // A parser's message can quote the state, so only the store gets it.
      onFault(new Error(`Room ${code} can't be read, and was moved to the table set_aside.`));
      await store.setAside(code, String(cause));
      return undefined;
    }
  }

  #host(room: Room, revision: number): LiveRoom {
    const { store, clock, onFault, staff } = this.around;
    const live = new LiveRoom(room, revision, { store, clock, onFault }, staff);
    this.#awake.set(room.state.code, live);
    return live;
  }

  async #putAway(code: string, error?: ApiError): Promise<void> {
    const room = this.#awake.get(code);
    this.#awake.delete(code);
    await room?.stop(error);
  }

  async #sweep(): Promise<void> {
    const { store, clock } = this.around;
    const now = clock.now();
    for (const [code, { loop, connected, usedAt }] of this.#awake) {
      if (loop.room.dormant && !connected && now - usedAt >= SLEEP_AFTER) {
        await this.#inTurn(code, () => this.#putAway(code));
      }
    }
    for (const code of await store.codesExpired(now)) await this.#inTurn(code, () => this.#expire(code));
    await store.removeLapsedRecords(now);
    await store.recordTime(now);
  }

  async #expire(code: string): Promise<void> {
    // Someone may have come back since the store was asked.
    if (this.#awake.get(code)?.loop.room.expiresAt === null) return;
    await this.#putAway(code, ApiError.of(noRoom()));
    await this.around.store.remove(code);
  }

  #inTurn<T>(code: string, job: () => Promise<T>): Promise<T> {
    const result = (this.#turns.get(code) ?? Promise.resolve()).then(job);
    const done = () => {
      if (this.#turns.get(code) === turn) this.#turns.delete(code);
    };
    const turn = result.then(done, done);
    this.#turns.set(code, turn);
    return result;
  }
}
