// Ways through a map of linked places. Pages import this file, so it imports nothing.

/** Each place's neighbours. */
export type Links = Readonly<Record<string, readonly string[]>>;

const known = new WeakMap<Links, Map<string, ReadonlyMap<string, number>>>();

/** How many steps each place is from `goal`. Places with no way there are left out. */
export function stepsTo(links: Links, goal: string): ReadonlyMap<string, number> {
  const goals = known.get(links) ?? new Map<string, ReadonlyMap<string, number>>();
  known.set(links, goals);
  const found = goals.get(goal);
  if (found) return found;
  const steps = new Map([[goal, 0]]);
  for (const [place, count] of steps) {
    for (const next of links[place] ?? []) {
      if (!steps.has(next)) steps.set(next, count + 1);
    }
  }
  goals.set(goal, steps);
  return steps;
}

export const distance = (links: Links, from: string, to: string): number =>
  stepsTo(links, to).get(from) ?? Number.POSITIVE_INFINITY;

/** The neighbours of `from` that lie on a shortest way to `goal`. None if it is already there. */
export function waysToward(links: Links, from: string, goal: string): string[] {
  const now = distance(links, from, goal);
  return (links[from] ?? []).filter((next) => distance(links, next, goal) < now);
}
