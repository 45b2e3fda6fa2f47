// A finished round, whole. It is sent only when asked for, and only in the results.
import type { Archetype, Look } from "./archetypes.ts";
import type { Quick } from "./quick-chat.ts";
import type { SabotageType } from "./sabotages.ts";
import type { MeetingCause, Role } from "./view.ts";

export type Deed =
  | { kind: "move"; who: string; to: string }
  | { kind: "kill"; who: string; victim: string; place: string }
  /** `who` is null if the audience picked it. */
  | { kind: "sabotage"; who: string | null; type: SabotageType; fixAt: string }
  | { kind: "fixed"; by: string[] }
  | { kind: "ran-out" }
  | { kind: "meeting"; cause: MeetingCause; revealed: string[] }
  | { kind: "forged"; who: string; target: string; look: Look }
  /** `really` is where the teller of a false alibi was. */
  | { kind: "say"; who: string; said: Quick; truth?: Truth; really?: string }
  | { kind: "spotlight"; who: string; target: string }
  | { kind: "vote"; who: string; target: string }
  | { kind: "verdict"; ejected: string | null }
  | { kind: "left"; who: string };

/** `mistaken` is an honest guess that was wrong. A question, or a call to skip, has no truth. */
export type Truth = "true" | "lie" | "mistaken";

/** `at` is in milliseconds from the start of the round. */
export type Happening = { at: number } & Deed;

export interface Replay {
  round: number;
  length: number;
  players: { id: string; role: Role; archetype: Archetype | null }[];
  happenings: Happening[];
  /** There were too many moves to keep them all, so those from this time on are missing. */
  movesEndAt: number | null;
}
