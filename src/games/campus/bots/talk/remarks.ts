// What a bot tells the meeting, most useful first.
import { distance } from "../../../../world/graph.ts";
import { QUICK_LINES_PER_MEETING } from "../../contract/limits.ts";
import { isAccusation, type Quick, USUAL_AGO } from "../../contract/quick-chat.ts";
import { covers, nearestIn, type Stay } from "../../contract/trail.ts";
import { isIn, isPartner, type Mind } from "../mind.ts";
import type { Hearing } from "../reason/case.ts";
import { coverForPartner, falseAlibi, retort, safeToTell } from "./lies.ts";

/** A sighting older than this says little about the kill. */
const STALE_SECONDS = 25;
/** Two claims about someone this close together tell the same thing. */
const SAME_NEWS_SECONDS = 3;
const WORTH_SAYING = 0.3;
const A_LEAD = 1.5;
/** People have to read it all. Once a meeting has this many lines, bots add only leads, and then only answers. */
const NOISY = 16;
const DEAFENING = 26;

function crucialAgo({ calledAt, trail, lines }: Hearing): number {
  const told = lines.find(({ line }) => line === "dark-kill")?.ago;
  return Math.min(told ?? USUAL_AGO, calledAt - trail.from);
}

const same = (a: Quick, b: Quick): boolean =>
  a.line === b.line && a.playerId === b.playerId && a.location === b.location && a.ago === b.ago;

/** With `urgent`, only what can't wait. With `all`, it talks for as long as it has lines. */
export function nextRemark(mind: Mind, hearing: Hearing, how: "urgent" | "usual" | "all"): Quick | undefined {
  const { me, wits, temperament } = mind;
  const mine = hearing.lines.filter(({ by }) => by === me.id);
  const unsaid = (remark: Quick | undefined) =>
    remark !== undefined && !mine.some((said) => same(said, remark));
  // An answer is given even if it has been said before, or the question would seem ignored.
  const urgent =
    [...eyewitness(mind, hearing), ...exposures(mind, hearing)].find(unsaid) ??
    answers(mind, hearing).find(Boolean) ??
    [defence(mind, hearing), ...(how === "all" ? fullAccount(mind, hearing) : [])].find(unsaid);
  const noise = how === "all" || wits.cunning ? 0 : hearing.lines.length;
  if (urgent || how === "urgent" || noise >= DEAFENING) return urgent;

  // One line is kept for an accusation, and one for an answer.
  const allowance =
    how === "all"
      ? mine.length + 1
      : Math.min(QUICK_LINES_PER_MEETING - 2, temperament.talk + wits.extraLines);
  const placed = hearing.claims.some(({ by, who }) => by === me.id && who === me.id);
  const tip = mine.length + (placed ? 0 : 1) < allowance ? bestTip(mind, hearing) : undefined;
  const alibi = placed ? undefined : alibiAt(mind, hearing, crucialAgo(hearing));
  if (noise >= NOISY) return tip && tip.worth >= A_LEAD ? tip.remark : alibi;
  const first = tip && (tip.worth >= 1 || !alibi) ? tip.remark : alibi;
  return [
    first,
    backing(mind, hearing, mine.length <= allowance),
    question(mind, hearing, mine.length <= allowance),
  ].find(unsaid);
}

function eyewitness(mind: Mind, hearing: Hearing): (Quick | undefined)[] {
  const { view, me } = mind;
  if (me.role === "impostor") return [retort(mind, hearing)];
  const { calledAt, trail, lines } = hearing;
  return me.sightings.map((seen): Quick | undefined => {
    if (seen.kind !== "kill") return undefined;
    const [location, ago] = [seen.place, calledAt - seen.second];
    if (seen.who)
      return isIn(view, seen.who) ? { line: "saw-kill", playerId: seen.who, location, ago } : undefined;
    const told = lines.some((said) => said.line === "dark-kill" && said.location === location);
    return told || seen.camera || seen.second < trail.from ? undefined : { line: "dark-kill", location, ago };
  });
}

/** The proof, and then the charge. */
function exposures(mind: Mind, { lies }: Hearing): Quick[] {
  const [lie] = lies.filter(({ by }) => isIn(mind.view, by) && !isPartner(mind.me, by));
  return lie ? [lie.proof, { line: "accuse", playerId: lie.by, why: "lied" }] : [];
}

function answers(mind: Mind, hearing: Hearing): (Quick | undefined)[] {
  const { me } = mind;
  const { lines, claims, calledAt, trail } = hearing;
  return lines
    .filter(({ by, line, playerId }) => line === "ask" && playerId === me.id && by !== me.id)
    .map((said): Quick | undefined => {
      const ago = Math.min(said.ago ?? crucialAgo(hearing), calledAt - trail.from);
      const since = lines
        .slice(lines.indexOf(said))
        .filter(({ by, line }) => by === me.id && (line === "alibi" || line === "seen"));
      if (since.some((answer) => answer.ago === ago)) return undefined;
      // It sticks to what it has said, and says so again in other words.
      const before = claims.find(
        ({ by, who, from }) => by === me.id && who === me.id && from === calledAt - ago,
      );
      return before ? { line: "alibi", location: before.place, ago } : alibiAt(mind, hearing, ago);
    });
}

/** Its last two lines are kept for answers. */
function defence({ me }: Mind, { lines }: Hearing): Quick | undefined {
  const accused = lines.some(({ line, playerId }) => playerId === me.id && isAccusation(line));
  return accused && me.linesLeft.quick > 2 ? { line: "defend" } : undefined;
}

/** The times that matter, for someone who is asked or in the spotlight. */
export function timesToAccountFor(hearing: Hearing): number[] {
  const ago = crucialAgo(hearing);
  return [ago, ago + 7, Math.max(0, ago - 5)].filter((time) => time <= hearing.calledAt - hearing.trail.from);
}

function fullAccount(mind: Mind, hearing: Hearing): (Quick | undefined)[] {
  const open = (ago: number) =>
    !hearing.lines.some(
      (said) => said.by === mind.me.id && said.ago === ago && (said.line === "alibi" || said.line === "seen"),
    );
  return timesToAccountFor(hearing)
    .filter(open)
    .map((ago) => alibiAt(mind, hearing, ago));
}

/** It names whoever was with it, since that gives them an alibi too. */
function alibiAt(mind: Mind, hearing: Hearing, ago: number): Quick | undefined {
  const { view, me } = mind;
  const { trail, calledAt, claims } = hearing;
  const second = calledAt - ago;
  const own = trail.stays.findLast((stay) => stay.who === me.id && covers(stay, second));
  if (!own) return undefined;
  const company = trail.stays.filter(
    (stay) =>
      stay.line === "seen" && stay.place === own.place && covers(stay, second) && isIn(view, stay.who),
  );
  const lie = me.role === "impostor" ? falseAlibi(mind, hearing, own, second, company) : undefined;
  if (lie) return { line: "alibi", location: lie, ago };
  const witness = company.find(
    (stay) =>
      second < stay.to &&
      !claims.some(({ who, by, from }) => who === stay.who && by !== who && from === second),
  );
  const stingy = me.role === "impostor" && mind.wits.cunning && !isPartner(me, witness?.who);
  return witness && mind.wits.crossChecks && !stingy
    ? { line: "seen", playerId: witness.who, location: own.place, ago }
    : { line: "alibi", location: own.place, ago };
}

/** The sighting that would tell the room most: the dead's last steps, who was near, and who can't have been. */
function bestTip(mind: Mind, hearing: Hearing): { remark: Quick; worth: number } | undefined {
  const { view, me } = mind;
  const { trail, claims, calledAt, meeting, scene } = hearing;
  if (meeting.revealed.length === 0) return undefined;
  const crucial = calledAt - crucialAgo(hearing);
  let best: { stay: Stay; second: number; worth: number } | undefined;
  for (const stay of trail.stays) {
    const dead = meeting.revealed.includes(stay.who);
    if (stay.who === me.id || (!dead && !isIn(view, stay.who)) || stay.to <= trail.from + STALE_SECONDS / 2)
      continue;
    if (stay.line === "seen" && stay.from === stay.to) continue;
    if (me.role === "impostor" && !safeToTell(mind, hearing, stay)) continue;
    const second = nearestIn(stay, dead ? calledAt : crucial);
    const told = claims.filter(({ who, by }) => who === stay.who && by !== who);
    const stale = dead
      ? told.some(({ from }) => from > second - SAME_NEWS_SECONDS)
      : told.some(
          ({ from, place }) =>
            Math.abs(from - second) <= SAME_NEWS_SECONDS && (place === stay.place || stay.place !== scene),
        );
    if (stale) continue;
    const steps = scene ? distance(view.links, stay.place, scene) : 2;
    const finder = meeting.cause.kind === "report" && meeting.cause.callerId === stay.who && second > crucial;
    const weight = dead ? 2 : finder ? 0.4 : steps === 0 ? 3 : steps === 1 ? 1.2 : 0.9;
    const worth = weight * Math.max(0, 1 - Math.abs(second - crucial) / STALE_SECONDS) + second / 1e6;
    if (worth > (best?.worth ?? WORTH_SAYING)) best = { stay, second, worth };
  }
  if (!best) return undefined;
  const { stay, second, worth } = best;
  return {
    remark: { line: stay.line, playerId: stay.who, location: stay.place, ago: calledAt - second },
    worth,
  };
}

/** Backs an alibi that it saw to be true, and that nobody has yet. */
function backing(mind: Mind, hearing: Hearing, hasLines: boolean): Quick | undefined {
  const { me, memory } = mind;
  const { claims, trail, calledAt, scene } = hearing;
  if (me.role === "impostor" && mind.wits.cunning) return coverForPartner(mind, hearing, crucialAgo(hearing));
  if (!hasLines) return undefined;
  const alibi = claims.find(
    ({ by, who, place, from }) =>
      by === who &&
      who !== me.id &&
      who !== memory.suspect?.id &&
      place !== scene &&
      !me.sightings.some((seen) => seen.kind === "kill" && seen.who === who && me.role === "crew") &&
      !claims.some(
        (other) => other.who === who && other.from === from && (other.by !== who || other.place !== place),
      ) &&
      trail.stays.some(
        (stay) =>
          stay.who === who &&
          stay.line === "seen" &&
          stay.place === place &&
          covers(stay, from) &&
          from < stay.to,
      ),
  );
  return alibi && { line: "vouch", playerId: alibi.who, ago: calledAt - alibi.from };
}

/** Asks one person who hasn't said where they were. Bots say so unasked. */
function question(mind: Mind, hearing: Hearing, hasLines: boolean): Quick | undefined {
  const { lines, claims, meeting } = hearing;
  if (
    !hasLines ||
    meeting.revealed.length === 0 ||
    lines.some(({ by, line }) => by === mind.me.id && line === "ask")
  )
    return undefined;
  const silent = mind.view.roster.find(
    ({ id, alive, isBot, away }) =>
      alive &&
      !isBot &&
      !away &&
      id !== mind.me.id &&
      !claims.some(({ by }) => by === id) &&
      !lines.some(({ line, playerId }) => line === "ask" && playerId === id),
  );
  return silent && { line: "ask", playerId: silent.id, ago: crucialAgo(hearing) };
}
