// Marks each quick line. "I saw" is true only if the speaker's own sightings have it, so a lucky guess is a lie.
import type { Log } from "../../../engine/log.ts";
import { CLAIM_SLACK_SECONDS, type Quick } from "../contract/quick-chat.ts";
import type { Happening, Replay, Truth } from "../contract/replay.ts";
import { covers, type Span, spansBehind, type Trail, trailOf } from "../contract/trail.ts";
import { MAX_SIGHTINGS } from "../rules/sight.ts";
import type { Entries } from "../rules/state.ts";

/** From one setting out to the meeting that followed, in whole seconds. */
interface Stretch {
  /** Those who set out. */
  players: string[];
  from: number;
  calledAt: number;
  /** By speaker, drawn when first needed. */
  trails: Map<string, Trail>;
}

interface Facts {
  log: Log<Entries>;
  impostors: string[];
  /** Up to the line that is being judged. */
  killers: Set<string>;
  stretches: Stretch[];
}

export function withTruths(
  history: readonly Happening[],
  players: Replay["players"],
  log: Log<Entries>,
): Happening[] {
  const impostors = players.filter(({ role }) => role === "impostor").map(({ id }) => id);
  const facts: Facts = { log, impostors, killers: new Set(), stretches: [] };
  const living = new Set(players.map(({ id }) => id));
  let setOut = { players: [...living], from: 0 };
  return history.map((deed) => {
    const second = Math.floor(deed.at / 1000);
    if (deed.kind === "say") {
      const truth = judge(facts, deed.who, deed.said);
      const falseAlibi = truth === "lie" && deed.said.line === "alibi";
      return { ...deed, truth, really: falseAlibi ? whereThen(facts, deed.who, deed.said) : undefined };
    }
    if (deed.kind === "kill") facts.killers.add(deed.who);
    if (deed.kind === "kill" || deed.kind === "left")
      living.delete(deed.kind === "kill" ? deed.victim : deed.who);
    if (deed.kind === "meeting") facts.stretches.push({ ...setOut, calledAt: second, trails: new Map() });
    if (deed.kind === "verdict") {
      living.delete(deed.ejected ?? "");
      setOut = { players: [...living], from: second };
    }
    return deed;
  });
}

function judge(facts: Facts, speaker: string, said: Quick): Truth | undefined {
  const { impostors, killers, log } = facts;
  /** An impostor knows better. Crew can only be wrong. */
  const guess = (right: boolean): Truth =>
    right ? "true" : impostors.includes(speaker) ? "lie" : "mistaken";
  const aboutAnImpostor = impostors.includes(said.playerId ?? "");
  if (said.line === "ask" || said.line === "skip") return undefined;
  if (said.line === "accuse") return guess(aboutAnImpostor);
  if (said.line === "defend") return killers.has(speaker) ? "lie" : "true";
  // With their sightings cut short, what they saw can't be known.
  if (log.read("sighting", speaker).length >= MAX_SIGHTINGS) return undefined;
  if (!wasSeen(facts, speaker, said)) return "lie";
  return said.line === "vouch" ? guess(!aboutAnImpostor) : "true";
}

/** The second that a line speaks of, and what its speaker had seen in that stretch. */
function lookBack({ log, stretches }: Facts, speaker: string, { ago = 0 }: Quick) {
  const second = (stretches.at(-1)?.calledAt ?? 0) - ago;
  const index = stretches.findLastIndex(({ from }) => from <= second);
  const stretch = stretches[index];
  if (!stretch) return undefined;
  const all = log.read("sighting", speaker);
  const ends = all.flatMap(({ kind }, at) => (kind === "gathered" ? [at] : []))[index + 1];
  const me = { id: speaker, sightings: all.slice(0, ends) };
  const others = stretch.players.filter((id) => id !== speaker);
  const trail = stretch.trails.get(speaker) ?? trailOf(me, others, stretch.calledAt);
  stretch.trails.set(speaker, trail);
  return { second, me, trail };
}

function wasSeen(facts: Facts, speaker: string, said: Quick): boolean {
  const then = lookBack(facts, speaker, said);
  if (!then) return false;
  const anyTime = said.ago === undefined && said.line !== "alibi";
  const fits = ({ from, to }: Span) =>
    from - CLAIM_SLACK_SECONDS <= then.second && then.second <= to + CLAIM_SLACK_SECONDS;
  return spansBehind(said, then.me, then.trail).some((span) => anyTime || fits(span));
}

function whereThen(facts: Facts, speaker: string, said: Quick): string | undefined {
  const then = lookBack(facts, speaker, said);
  return then?.trail.stays.findLast((stay) => stay.who === speaker && covers(stay, then.second))?.place;
}
