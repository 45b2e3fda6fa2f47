import { type RoomLoop, SaveFailed } from "../../engine/loop.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Voice } from "../../engine/room.ts";
import { ApiError } from "../failure.ts";

/** The crowd changes a room at most this often, and so do the tallies that go out. */
export const CROWD_BEAT_MS = 250;
/** That is 10,000 a second. More would hold up the players. */
const MOST_IN_A_BEAT = 2500;
const MOST_WAITING = 20_000;

type Sent = Voice & { receipt?: string };

interface Waiting {
  voice: Sent;
  resolve(refusal: Refusal | undefined): void;
  reject(error: unknown): void;
}

/** Gathers what the audience does, so that it costs a room a few saves a second however many they are. */
export class CrowdQueue {
  readonly #waiting: Waiting[] = [];
  #busy = false;
  #stopped = false;
  #cancelBeat = () => {};

  constructor(readonly loop: RoomLoop) {}

  /** Resolves once it is saved or refused. After a quiet beat, that is at once. */
  send(voice: Sent): Promise<Refusal | undefined> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) throw new SaveFailed("The room has stopped.");
      if (this.#waiting.length >= MOST_WAITING) {
        throw new ApiError(503, "crowd-busy", "Too many are playing along at once. Try again.", 2);
      }
      this.#waiting.push({ voice, resolve, reject });
      if (!this.#busy) void this.#flush();
    });
  }

  /** Call it before the loop stops, which then takes what still waits. */
  stop(): void {
    this.#stopped = true;
    this.#cancelBeat();
    void this.#submit(this.#waiting.splice(0));
  }

  async #flush(): Promise<void> {
    const { clock } = this.loop.host;
    const batch = this.#waiting.splice(0, MOST_IN_A_BEAT);
    this.#busy = batch.length > 0;
    if (!this.#busy) return;
    const nextBeat = clock.now() + CROWD_BEAT_MS;
    const allRefused = await this.#submit(batch);
    if (this.#stopped) return;
    if (allRefused) void this.#flush();
    else this.#cancelBeat = clock.at(nextBeat, () => void this.#flush());
  }

  async #submit(batch: Waiting[]): Promise<boolean> {
    if (batch.length === 0) return true;
    try {
      const refusals = await this.loop.submitCrowd(batch.map(({ voice }) => voice));
      for (const [index, { resolve }] of batch.entries()) resolve(refusals[index]);
      return !refusals.includes(undefined);
    } catch (error) {
      for (const { reject } of batch) reject(error);
      return false;
    }
  }
}
