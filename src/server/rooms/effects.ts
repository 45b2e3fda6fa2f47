import type { AnyAction } from "../../engine/action.ts";
import type { RoomLoop } from "../../engine/loop.ts";
import type { Effect } from "../../engine/room.ts";
import { nextRetry } from "../../engine/time.ts";

/** Resolves to what the room should hear of it, if anything. It may be called again for the same effect. */
export type CarryOut = (game: string, effect: Effect) => Promise<AnyAction | undefined>;

/** Sees one room's saved effects through, oldest first, until the room has heard that each is done. */
export class EffectRunner {
  #running: Promise<void> | undefined;
  #retry: { after: number; cancel?: () => void } | undefined;

  constructor(
    readonly loop: RoomLoop,
    readonly carryOut: CarryOut,
  ) {
    this.review();
  }

  review(): void {
    const [effect] = this.loop.room.state.effects.pending;
    if (!effect || this.#running || this.#retry?.cancel || this.loop.stopped) return;
    this.#running = this.#run(effect).then(() => {
      this.#running = undefined;
      this.review();
    });
  }

  /** Call it once the loop has stopped. What is left is taken up when the room next wakes. */
  async stop(): Promise<void> {
    await this.#running;
    this.#retry?.cancel?.();
  }

  async #run(effect: Effect): Promise<void> {
    const { loop } = this;
    try {
      const news = await this.carryOut(loop.room.state.game, effect);
      const refusal = await loop.submit({ type: "done", effect: effect.id, news });
      if (refusal) throw new Error(`The news of "${effect.action}" was refused: ${refusal.error}`);
      this.#retry = undefined;
    } catch (error) {
      if (loop.stopped) return;
      const { clock, onFault } = loop.host;
      const after = nextRetry(this.#retry?.after);
      const cancel = clock.at(clock.now() + after, () => {
        this.#retry = { after };
        this.review();
      });
      this.#retry = { after, cancel };
      onFault(error);
    }
  }
}
