import { between, chance } from "../../../engine/random.ts";
import type { DualAuth } from "../contract/view.ts";
import { does, type Mind, type Turn, waitUntil } from "./mind.ts";

const HELPS = 0.85;
/** It won't go blind beside someone whom it suspects this much. */
const TOO_SUSPECT = 0.5;
/** About when a person's thumb comes down after the count. */
const REFLEX_MS = [100, 450] as const;

export function lendAHand(mind: Mind): Turn | undefined {
  const { me, here, memory, random } = mind;
  const asking = here.needsPartner;
  if (!asking || (me.activeTask && me.activeTask.twist !== "dual-auth")) return undefined;
  const feared = memory.suspect?.id === asking.id && memory.suspect.chance >= TOO_SUSPECT;
  return !feared && chance(random, HELPS) ? does(mind, { action: "join-auth", payload: {} }) : undefined;
}

export function answerTheCount(mind: Mind, { pressFrom, pressAgainAt, ends }: DualAuth): Turn {
  const { me, random, now } = mind;
  if (me.activeTask && now >= me.activeTask.readyAt) {
    return does(mind, { action: "complete-task", payload: { taskId: me.activeTask.id } });
  }
  const due = pressAgainAt ?? pressFrom;
  if (due >= ends) return waitUntil(mind, ends);
  if (now < due) return { restMs: due - now + between(random, ...REFLEX_MS) };
  return does(mind, { action: "press-auth", payload: {} });
}
