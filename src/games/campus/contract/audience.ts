// The audience's games: what they pay, and what a page may know of them.
import type { SabotageType } from "./sabotages.ts";

export const PREDICT_SECONDS = 90;
export const SABOTAGE_VOTE_SECONDS = 30;

export const POINTS = {
  toStart: 100,
  /** For naming an impostor who survives the round. */
  forSuspect: 100,
  forWinner: 20,
  maxStake: 10_000,
};

export const LEADERS_KEPT = 10;

export interface Votes {
  seat: number;
  name: string;
  votes: number;
}

export interface Standing {
  name: string;
  points: number;
}

/** Every `closesAt` is the time to show. A window stays open for `streamDelaySeconds` more, unless its answer is out. */
export interface PredictionsView {
  crew: number;
  impostor: number;
  total: number;
  /** Null in the lobby, where the winner can always be predicted. */
  closesAt: number | null;
  /** These two have those with any votes, most first. Players get only the top of `sus`, if it sways their bots. */
  suspects: Votes[];
  sus: Votes[];
}

export interface SabotageVoteView {
  types: SabotageType[];
  closesAt: number;
  /** When it is counted. */
  ends: number;
}

/** What only the audience is sent. */
export interface CrowdView {
  /** Null before the deal, and once an impostor is known. */
  suspectsCloseAt: number | null;
  /** Null outside a meeting. */
  susClosesAt: number | null;
  sabotageVotes: Partial<Record<SabotageType, number>>;
  /** Whether this room plays for points. */
  points: boolean;
  /** What each point staked on a suspect wins. */
  odds: number;
  /** In the results. */
  payout: Payout | null;
  /** After a round that was abandoned, or lost its leaderboard: how many viewers have their stakes back. */
  refunded: number;
  leaders: Standing[];
  /** For a chat that has no bot to answer it. */
  answers: Answers | null;
}

export interface Payout {
  /** How many named an impostor who survived, and how many called the winner. */
  spotted: number;
  called: number;
  /** Their points have been changed. */
  settled: boolean;
  /** From then on, those who gained most, with their gains. */
  winners: Standing[];
}

export interface Answers {
  until: number;
  help: boolean;
  points: Standing[];
}

/** Whole numbers that add up to 100, or all 0. The largest remainders are rounded up. */
export function percentages(counts: number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return counts;
  const floors = counts.map((count) => Math.floor((100 * count) / total));
  const roundedUp = counts
    .map((count, index) => ({ index, remainder: (100 * count) % total }))
    .sort((a, b) => b.remainder - a.remainder)
    .slice(0, 100 - floors.reduce((sum, floor) => sum + floor, 0));
  return floors.map((floor, at) => floor + Number(roundedUp.some(({ index }) => index === at)));
}
