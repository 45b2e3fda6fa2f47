import type { BotTurn } from "../../../engine/game.ts";
import { between, type Random } from "../../../engine/random.ts";
import type { Time } from "../../../engine/time.ts";
import type { CampusAction } from "../contract/actions.ts";
import type { CampusView, Here, Me } from "../contract/view.ts";

export interface Memory {
  /** Whether it means to fix the sabotage that ends at `ends`, and when it will set off. */
  fixing: { ends: Time; going: boolean; from: Time } | null;
  /** Its plan for the meeting that started at this time. */
  meeting: { startedAt: Time; speakAt: Time; voteAt: Time } | null;
  /** Where it is walking when it has no errand to go to. */
  strollTo: string | null;
}

export const freshMemory = (): Memory => ({ fixing: null, meeting: null, strollTo: null });

/** All that a bot has to go on. */
export interface Mind {
  view: CampusView;
  me: Me;
  here: Here;
  memory: Memory;
  random: Random;
  now: Time;
}

export type Turn = BotTurn<CampusAction>;

/** About as long as a person takes to read the screen and tap. */
const THINK_MS = [700, 2000] as const;

export const pause = ({ random }: Mind): Turn => ({ restMs: between(random, ...THINK_MS) });

export const does = (mind: Mind, action: CampusAction): Turn => ({ action, restMs: pause(mind).restMs });
