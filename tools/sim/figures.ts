import type { RoundResult } from "./rounds.ts";

export function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** Null when there is nothing to take a share of. */
export function share<T>(items: T[], test: (item: T) => boolean): number | null {
  return items.length === 0 ? null : Number((items.filter(test).length / items.length).toFixed(4));
}

export function figuresOf(results: RoundResult[]) {
  const rate = (test: (result: RoundResult) => boolean) => share(results, test) ?? 0;
  const ejections = results.flatMap((result) => result.ejections);
  return {
    rounds: results.length,
    crewWinRate: rate(({ crewWon }) => crewWon),
    medianSeconds: Number(median(results.map(({ seconds }) => seconds)).toFixed(1)),
    killBeforeEndRate: rate(({ kills }) => kills > 0),
    ejectionsPerRound: Number((ejections.length / results.length).toFixed(4)),
    ejectionAccuracy: share(ejections, ({ impostor }) => impostor),
    unwitnessedAccuracy: share(
      ejections.filter(({ witnessed }) => !witnessed),
      ({ impostor }) => impostor,
    ),
    timeoutRate: rate(({ reason }) => reason === "time"),
  };
}

/** What uniformly random voters would score on the same unwitnessed ejections. */
export function accuracyByChance(results: RoundResult[]): number {
  const ejections = results.flatMap((result) => result.ejections).filter(({ witnessed }) => !witnessed);
  return ejections.reduce((sum, { byChance }) => sum + byChance, 0) / ejections.length;
}
