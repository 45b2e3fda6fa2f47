// What a bot holds against whom. Every number multiplies the odds of the line-ups of impostors that it fits.
import type { Reason } from "../../contract/quick-chat.ts";

/** `factor` applies when both are impostors. */
export type Link = [a: string, b: string, factor: number];

export interface Grounds {
  /** Applies when that player is an impostor. Those who aren't listed have 1. */
  odds: Record<string, number>;
  links: Link[];
  /** Roles that an ejection has told. */
  impostors: string[];
  innocent: string[];
}

/** For each seat, how good a chance they had to do one killing. A line-up gets the sum of its members'. */
export interface Opportunity {
  chances: number[];
  /** The same by the bot's own eyes alone, for a line-up in which one impostor's alibi is from another. */
  unaided: number[];
  /** For each seat, a bit for each seat whose word is in `chances`. */
  leansOn: number[];
}

/** What one meeting turned up, kept until its verdict can be read beside it. */
export interface Findings extends Pick<Grounds, "odds" | "links"> {
  deaths: number[][];
}

export const freshGrounds = (): Grounds => ({ odds: {}, links: [], impostors: [], innocent: [] });

/** Gathers one meeting's evidence, and the strongest reason against each player. */
export class Evidence {
  readonly odds: Record<string, number> = {};
  readonly links: Link[] = [];
  readonly deaths: Opportunity[] = [];
  readonly reasons: Record<string, { why: Reason; weight: number }> = {};

  against(id: string, factor: number, why?: Reason): void {
    this.odds[id] = (this.odds[id] ?? 1) * factor;
    if (why) this.note(id, factor, why);
  }

  note(id: string, weight: number, why: Reason): void {
    if (weight > (this.reasons[id]?.weight ?? 1)) this.reasons[id] = { why, weight };
  }

  /** `b` says something of `a`. Line-ups with neither are `strength` times less likely. Two people quarrel only once. */
  oneOf(a: string, b: string, strength: number, why: Reason): void {
    if (this.links.some(([x, y, factor]) => factor < 1 / 5 && [x, y].includes(a) && [x, y].includes(b)))
      return;
    this.against(a, strength, why);
    this.against(b, strength, "lied");
    // Partners seldom call each other liars, so both is less likely than either.
    this.links.push([a, b, 1 / strength / 4]);
  }
}
