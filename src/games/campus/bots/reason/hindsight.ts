// What a bot takes from a meeting once it has the verdict: who was right, who voted how, and what still stands.
import type { CampusView, Verdict } from "../../contract/view.ts";
import type { Mind } from "../mind.ts";
import { suspects, weigh } from "./belief.ts";
import type { Findings, Grounds, Link } from "./evidence.ts";

/** How many times likelier each vote makes it that the voter is an impostor. */
const VOTED = { outAnImpostor: 0.6, toSpareAnImpostor: 1.5, outAnInnocent: 1.3 };
const PARTNER_VOTES_AGAINST = 0.5;
/** These keep a bot's memory, which is saved with every action, small. */
const MOST_LINKS = 12;
const WORTH_KEEPING = 0.05;

export function learnFromVerdict(mind: Mind): void {
  const { view, me, memory, wits } = mind;
  const { verdict } = view;
  const { grounds } = memory;
  const findings = memory.meeting?.findings;
  memory.meeting = null;
  memory.strollTo = null;
  if (!verdict) return;
  if (verdict.ejectedId && verdict.wasImpostor !== null) {
    grounds[verdict.wasImpostor ? "impostors" : "innocent"].push(verdict.ejectedId);
  }
  if (!me.alive || wits.recall === 0) return;

  const fresh = findings ? oddsFrom(view, grounds, findings) : {};
  const links = [...(findings?.links ?? [])];
  weighVotes(verdict, fresh, links);
  const odds: Grounds["odds"] = {};
  for (const { id, out } of view.roster) {
    const value = ((grounds.odds[id] ?? 1) * (fresh[id] ?? 1)) ** wits.recall;
    if (out !== "killed" && Math.abs(Math.log(value)) > WORTH_KEEPING)
      odds[id] = Number(value.toPrecision(3));
  }
  const matters = ([a, b]: Link) =>
    !view.roster.some(
      ({ id, out }) => (id === a || id === b) && (out === "killed" || grounds.innocent.includes(id)),
    );
  grounds.odds = odds;
  grounds.links = [...grounds.links, ...links]
    .map(([a, b, factor]): Link => [a, b, Number((factor ** wits.recall).toPrecision(2))])
    .filter(matters)
    .sort((a, b) => a[2] - b[2])
    .slice(0, MOST_LINKS);
  if (me.role === "crew") {
    memory.suspect =
      suspects(view, weigh(view, grounds, { odds: {}, links: [], deaths: [] }, me.id), me.id)[0] ?? null;
  }
}

/** A death counts against those who had the chance, and less so if an impostor who had it has been found. */
function oddsFrom(
  { roster, impostorCount }: CampusView,
  grounds: Grounds,
  findings: Findings,
): Record<string, number> {
  const odds = { ...findings.odds };
  const atLarge = impostorCount - grounds.impostors.length;
  for (const chances of findings.deaths) {
    const chanceOf = (id: string) => chances[roster.findIndex((entry) => entry.id === id)] ?? 0;
    const open = roster.filter(
      ({ id }) => chanceOf(id) > 0 && !grounds.impostors.includes(id) && !grounds.innocent.includes(id),
    );
    const explained = grounds.impostors.reduce((sum, id) => sum + chanceOf(id), 0);
    const usual = open.reduce((sum, { id }) => sum + chanceOf(id), 0) / open.length;
    for (const { id } of open) {
      odds[id] =
        ((odds[id] ?? 1) * (explained + chanceOf(id) + (atLarge - 1) * usual)) /
        (explained + atLarge * usual);
    }
  }
  return odds;
}

function weighVotes(
  { tally, ejectedId, wasImpostor }: Verdict,
  odds: Record<string, number>,
  links: Link[],
): void {
  for (const { target, voters } of tally) {
    for (const voter of voters) {
      if (target !== "skip" && target !== ejectedId && target !== voter)
        links.push([voter, target, PARTNER_VOTES_AGAINST]);
      if (wasImpostor === null || voter === ejectedId) continue;
      const forIt = target === ejectedId;
      const factor = wasImpostor
        ? forIt
          ? VOTED.outAnImpostor
          : VOTED.toSpareAnImpostor
        : forIt
          ? VOTED.outAnInnocent
          : 1;
      odds[voter] = (odds[voter] ?? 1) * factor;
    }
  }
}
