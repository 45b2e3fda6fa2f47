// Weighs every possible line-up of impostors. With three among twenty there are about a thousand.
import type { CampusView } from "../../contract/view.ts";
import type { Evidence, Grounds } from "./evidence.ts";

/** For each player's id, the chance that they are an impostor. */
export type Belief = Record<string, number>;

type Weights = Pick<Evidence, "odds" | "links" | "deaths">;

/** `cleared` is known to be crew: the bot itself, unless it is asking how things look to the others. */
export function weigh(view: CampusView, grounds: Grounds, weights: Weights, cleared: string | null): Belief {
  const { roster, impostorCount } = view;
  const seats = roster.length;
  const odds = roster.map(({ id }) => (grounds.odds[id] ?? 1) * (weights.odds[id] ?? 1));
  const both = new Float64Array(seats * seats).fill(1);
  for (const [a, b, factor] of [...grounds.links, ...weights.links]) {
    const [x, y] = [a, b].map((id) => roster.findIndex((entry) => entry.id === id));
    if (x === undefined || y === undefined) continue;
    both[x * seats + y] = both[y * seats + x] = (both[x * seats + y] ?? 1) * factor;
  }
  const seatsWhere = (test: (entry: CampusView["roster"][number]) => boolean) =>
    roster.flatMap((entry, seat) => (test(entry) ? [seat] : []));
  const known = seatsWhere(({ id }) => grounds.impostors.includes(id));
  const open = seatsWhere(
    ({ id, out }) =>
      id !== cleared && out !== "killed" && !grounds.impostors.includes(id) && !grounds.innocent.includes(id),
  );
  const living = seatsWhere(({ alive }) => alive).reduce((bits, seat) => bits | (1 << seat), 0);

  const shares = new Float64Array(seats);
  const lineUp = [...known];
  let total = 0;
  const extend = (next: number, bits: number, soFar: number): void => {
    if (lineUp.length >= impostorCount) {
      // With none of them living, the round would be over.
      const weight = bits & living ? soFar * fitsDeaths(weights, lineUp, bits) : 0;
      total += weight;
      for (const seat of lineUp) shares[seat] = (shares[seat] ?? 0) + weight;
      return;
    }
    for (let index = next; index < open.length; index++) {
      const seat = open[index] ?? 0;
      let weight = soFar * (odds[seat] ?? 1);
      for (const other of lineUp) weight *= both[seat * seats + other] ?? 1;
      lineUp.push(seat);
      extend(index + 1, bits | (1 << seat), weight);
      lineUp.pop();
    }
  };
  extend(
    0,
    known.reduce((bits, seat) => bits | (1 << seat), 0),
    1,
  );

  const belief: Belief = {};
  for (const [seat, { id }] of roster.entries()) belief[id] = total > 0 ? (shares[seat] ?? 0) / total : 0;
  return belief;
}

function fitsDeaths({ deaths }: Weights, lineUp: number[], bits: number): number {
  let fit = 1;
  for (const { chances, unaided, leansOn } of deaths) {
    let sum = 0;
    for (const seat of lineUp) {
      const chance = chances[seat] ?? 0;
      sum += (leansOn[seat] ?? 0) & bits ? Math.max(chance, unaided[seat] ?? 0) : chance;
    }
    fit *= sum;
  }
  return fit;
}

/** The living, other than `me`, likeliest first. */
export function suspects(
  { roster }: CampusView,
  belief: Belief,
  me: string,
): { id: string; chance: number }[] {
  return roster
    .filter(({ id, alive }) => alive && id !== me)
    .map(({ id }) => ({ id, chance: belief[id] ?? 0 }))
    .sort((a, b) => b.chance - a.chance);
}
