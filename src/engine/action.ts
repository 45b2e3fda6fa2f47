import * as z from "zod/mini";
import { check } from "./check.ts";
import { isRefusal, malformed, type Refusal } from "./refusal.ts";

/** Each action's name, with the schema of its payload. */
export type Payloads = Record<string, z.ZodMiniType>;

/** The union of `{action, payload}` that a table of payloads allows. */
export type ActionOf<P extends Payloads> = {
  [Name in keyof P & string]: { action: Name; payload: z.output<P[Name]> };
}[keyof P & string];

export interface AnyAction {
  action: string;
  payload?: unknown;
}

export const noPayload = z.object({});
export const anId = z.string().check(z.maxLength(64));

/** Checks an action from outside against a table of payloads. An absent or null payload reads as `{}`. */
export function readAction<P extends Payloads>(payloads: P, raw: AnyAction): ActionOf<P> | Refusal;
export function readAction(payloads: Payloads, { action, payload }: AnyAction): AnyAction | Refusal {
  const schema = Object.hasOwn(payloads, action) ? payloads[action] : undefined;
  if (!schema) return malformed("unknown-action", `There is no action called "${action.slice(0, 40)}".`);
  const read = check(schema, payload ?? {}, "The payload");
  return isRefusal(read) ? read : { action, payload: read };
}
