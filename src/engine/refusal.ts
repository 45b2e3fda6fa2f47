/** Why an input was not applied. Whoever returns one has changed nothing. */
export interface Refusal {
  /** `rules`: well formed, but not allowed now. `malformed`: never allowed. `missing`: no such room or seat. */
  kind: "rules" | "malformed" | "missing";
  /** A stable slug, for programs. */
  reason: string;
  /** A sentence, for the player. */
  error: string;
}

export const refuse = (reason: string, error: string): Refusal => ({ kind: "rules", reason, error });
export const malformed = (reason: string, error: string): Refusal => ({ kind: "malformed", reason, error });
export const missing = (reason: string, error: string): Refusal => ({ kind: "missing", reason, error });

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "reason" in value && "error" in value;
}
