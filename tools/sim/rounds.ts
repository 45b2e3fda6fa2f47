// Bot rounds on the real rules, with no saving, no patches and no waiting.
import type { AnyAction } from "../../src/engine/action.ts";
import { isRefusal, type Refusal } from "../../src/engine/refusal.ts";
import { Room } from "../../src/engine/room.ts";
import { findSeat } from "../../src/engine/table.ts";
import type { EndReason } from "../../src/games/campus/contract/view.ts";
import { campusGame } from "../../src/games/campus/game.ts";

export interface Experiment {
  players: number;
  campus: string;
  rounds: number;
  seed: string;
  settings?: unknown;
}

export interface RoundResult {
  crewWon: boolean;
  reason: EndReason;
  /** Meetings included. */
  seconds: number;
  kills: number;
}

function must<T>(result: T | Refusal): T {
  if (isRefusal(result)) throw new Error(result.error);
  return result;
}

/** The room's only person deals the round and gives their seat to a bot, then waits as a latecomer. */
export function playRound({ players, campus, settings }: Experiment, seed: string): RoundResult {
  const opening = { code: "SIMSIM", seed, request: { campus, settings }, now: 0 };
  const room = must(Room.create(campusGame, opening, { sameName: (a, b) => a === b }));
  const { table, play } = room.state;
  const asHost = (action: AnyAction) =>
    must(room.apply({ type: "action", by: table.hostId ?? "", ...action }, 0));

  must(room.apply({ type: "join", name: "Dealer", key: "dealer", device: null }, 0));
  asHost({ action: "add-bot", payload: { count: players - 1 } });
  asHost({ action: "start" });
  const dealer = findSeat(table, table.hostId);
  if (!dealer?.person) throw new Error("The dealer has no seat.");
  table.waiting.push({ id: "onlooker", name: "Onlooker", person: dealer.person, approved: true });
  asHost({ action: "hand-over", payload: { targetId: "onlooker" } });
  asHost({ action: "kick", payload: { targetId: dealer.id } });

  for (let due = room.nextDeadline(); due !== undefined; due = room.nextDeadline()) room.advance(due);
  if (play.stage.phase !== "results") throw new Error(`Round ${seed} never ended.`);
  const { winner, reason, endedAt, round } = play.stage;
  const kills = round.players.filter(({ out }) => out === "killed").length;
  return { crewWon: winner === "crew", reason, seconds: endedAt / 1000, kills };
}

export function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export function simulate(experiment: Experiment) {
  const { rounds, seed, campus, players } = experiment;
  const results = Array.from({ length: rounds }, (_, round) =>
    playRound(experiment, `${seed} ${campus} ${players} ${round}`),
  );
  const rate = (test: (result: RoundResult) => boolean) =>
    Number((results.filter(test).length / rounds).toFixed(4));
  return {
    rounds,
    crewWinRate: rate(({ crewWon }) => crewWon),
    medianSeconds: Number(median(results.map(({ seconds }) => seconds)).toFixed(1)),
    killBeforeEndRate: rate(({ kills }) => kills > 0),
  };
}
