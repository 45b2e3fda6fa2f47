import * as z from "zod/mini";
import { type ActionOf, anId, noPayload } from "../../../engine/action.ts";
import type { TableAction } from "../../../engine/host.ts";
import { MAX_TYPED_LENGTH } from "./limits.ts";
import { LINE_IDS } from "./quick-chat.ts";
import { SABOTAGE_TYPES } from "./sabotages.ts";
import { joinPolicy, someSettings } from "./settings.ts";

const task = z.object({ taskId: anId });
const target = z.object({ targetId: anId });

export const playerActions = {
  configure: z.object({ settings: someSettings, campus: z.optional(anId) }),
  "set-door": z.object({ joinPolicy }),
  start: noPayload,
  end: noPayload,
  restart: noPayload,
  move: z.object({ location: anId }),
  "start-task": task,
  "complete-task": task,
  kill: target,
  sabotage: z.object({ type: z.enum(SABOTAGE_TYPES) }),
  "fix-sabotage": noPayload,
  report: noPayload,
  meeting: noPayload,
  vote: target,
  say: z.object({ line: z.enum(LINE_IDS), playerId: z.optional(anId), location: z.optional(anId) }),
  chat: z.object({ text: z.string().check(z.trim(), z.minLength(1), z.maxLength(MAX_TYPED_LENGTH)) }),
  resume: noPayload,
};

export const crowdActions = {
  "audience-prediction": z.object({ prediction: z.enum(["crew", "impostor"]) }),
};

export type CampusAction = ActionOf<typeof playerActions> | ActionOf<typeof crowdActions>;

/** All that a page may send. */
export type PageAction = CampusAction | TableAction;
