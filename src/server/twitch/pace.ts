import { type Clock, seconds, type Time } from "../../engine/time.ts";

/** Twitch allows 20 logins, and 20 joins, in 10 s. Anyone can make the server want one, so all wait their turn. */
const MOST = 15;
const WITHIN = seconds(10);

export class Pace {
  readonly #waiting = new Set<() => void>();
  #times: Time[] = [];
  #cancelTimer = () => {};

  constructor(readonly clock: Clock) {}

  /** Does `work` now if there is room, and else in its turn, unless the function that it returns is called first. */
  inTurn(work: () => void): () => void {
    this.#waiting.add(work);
    this.#serve();
    return () => {
      this.#waiting.delete(work);
      if (this.#waiting.size === 0) this.#cancelTimer();
    };
  }

  #serve(): void {
    const now = this.clock.now();
    this.#cancelTimer();
    this.#times = this.#times.filter((time) => now - time < WITHIN);
    for (const work of this.#waiting) {
      if (this.#times.length >= MOST) {
        this.#cancelTimer = this.clock.at((this.#times[0] ?? now) + WITHIN, () => this.#serve());
        return;
      }
      this.#waiting.delete(work);
      this.#times.push(now);
      work();
    }
  }
}
