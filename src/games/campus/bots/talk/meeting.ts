// When a bot speaks, judges and votes. What it says is in the other files here.
import { between, chance, pick } from "../../../../engine/random.ts";
import { seconds } from "../../../../engine/time.ts";
import type { CampusAction } from "../../contract/actions.ts";
import { SPOTLIGHTS_PER_MEETING } from "../../contract/courtroom.ts";
import { isAccusation, type Quick } from "../../contract/quick-chat.ts";
import type { MeetingView } from "../../contract/view.ts";
import { does, isIn, type MeetingPlan, type Mind, type Turn, waitUntil } from "../mind.ts";
import { buildCase, type Hearing, hear } from "../reason/case.ts";
import { judge } from "./judgement.ts";
import { nextRemark } from "./remarks.ts";

/** Spread out, so that a person can read a table of bots as it talks. */
const SPEAKS_AFTER = [seconds(3), seconds(13)] as const;
const BETWEEN_LINES = [seconds(4), seconds(7)] as const;
const JUDGES_AFTER = [seconds(23), seconds(32)] as const;
const VOTES_AFTER = [seconds(5), seconds(10)] as const;
/** Kept in hand so that a short meeting doesn't close before it votes. */
const LAST_LOOK = seconds(4.5);
/** People are slower to speak, so bots hold their votes for them until this long before the end. */
const HEARS_PEOPLE_UNTIL = seconds(14);
/** The times above are for a meeting of this length or more. A shorter one hurries them. */
const UNHURRIED = seconds(60);
/** It speaks this much sooner when it is asked, or in the spotlight. */
const PROMPTLY = seconds(3);
const USES_SPOTLIGHT = 0.3;

export function attendMeeting(mind: Mind, meeting: MeetingView): Turn {
  const { view, me, memory, random, now, wits } = mind;
  if (memory.meeting?.startedAt !== meeting.startedAt) memory.meeting = planFor(mind, meeting);
  const plan = memory.meeting;
  const voteAt = me.vote === null ? timeToVote(mind, meeting, plan) : meeting.ends;
  if (now >= voteAt)
    return does(mind, { action: "vote", payload: { targetId: chooseVote(mind, meeting, plan) } });

  const lit = meeting.spotlights.find(({ targetId, ends }) => now < ends && isIn(view, targetId));
  if (!wits.thinks || (lit && lit.targetId !== me.id)) return waitUntil(mind, voteAt);
  const spotlight = putOnTheSpot(mind, meeting, plan.pointedAt);
  plan.pointedAt = null;
  if (spotlight) return does(mind, spotlight);
  const judging = !lit && now >= plan.judgeAt && me.vote === null && !plan.judged;
  // Once it has had its say, only something new can give it more.
  const called = meeting.chat
    .slice(Math.max(0, plan.heard))
    .some((said) => "line" in said && said.line === "ask" && said.playerId === me.id);
  const due = now >= plan.speakAt - (called || lit ? PROMPTLY : 0);
  if (!due || (!judging && !lit && plan.heard === meeting.chat.length)) return waitUntil(mind, voteAt);

  const hearing = hear(mind, meeting);
  const action = react(mind, hearing) ?? speak(mind, hearing, plan, judging, lit !== undefined);
  if (!action) {
    plan.heard = meeting.chat.length;
    return waitUntil(mind, voteAt);
  }
  plan.speakAt = now + between(random, ...BETWEEN_LINES) * hurry(meeting);
  return does(mind, action, Math.min(plan.speakAt, voteAt));
}

const hurry = ({ startedAt, ends }: MeetingView): number => Math.min(1, (ends - startedAt) / UNHURRIED);

function planFor({ me, memory, random, wits, temperament }: Mind, meeting: MeetingView): MeetingPlan {
  const { startedAt, revealed } = meeting;
  const after = (range: readonly [number, number], slowness = 1) =>
    Math.round(between(random, ...range) * slowness * hurry(meeting));
  // A cunning impostor lets the others say where they were first.
  const hangsBack = wits.cunning && me.role === "impostor" ? after(BETWEEN_LINES) : 0;
  const judgeAt = startedAt + after(JUDGES_AFTER, Math.sqrt(temperament.slowness));
  const quietAtFirst = memory.cooldownsRestarted;
  memory.cooldownsRestarted = revealed.length > 0;
  return {
    startedAt,
    quietAtFirst,
    speakAt: startedAt + after(SPEAKS_AFTER, temperament.slowness) + hangsBack,
    judgeAt,
    voteAt: judgeAt + after(VOTES_AFTER),
    heard: -1,
    judged: false,
    pointedAt: null,
    findings: null,
  };
}

function timeToVote({ view }: Mind, meeting: MeetingView, plan: MeetingPlan): number {
  const undecided = view.roster.some(
    ({ id, alive, isBot, away }) => alive && !isBot && !away && !meeting.voted.includes(id),
  );
  const patience = undecided
    ? meeting.ends - HEARS_PEOPLE_UNTIL * hurry(meeting) + (plan.voteAt - plan.judgeAt) / 2
    : 0;
  const people = view.roster.some(({ alive, isBot }) => alive && !isBot);
  // People who have all voted aren't kept waiting.
  const own = people && !undecided ? (plan.judgeAt + plan.voteAt) / 2 - PROMPTLY : plan.voteAt;
  const litUntil = meeting.spotlights.at(-1)?.ends ?? 0;
  return Math.max(meeting.votesOpenAt, Math.min(Math.max(own, patience, litUntil), meeting.ends - LAST_LOOK));
}

/** Its tell, the first time that it is accused. */
function react(
  { view, me, temperament: { tell } }: Mind,
  { lines, meeting }: Hearing,
): CampusAction | undefined {
  const accused = lines.some(({ line, playerId }) => playerId === me.id && isAccusation(line));
  if (!view.settings.emotes || !tell || !accused || meeting.emotes.some(({ by }) => by === me.id))
    return undefined;
  return { action: "emote", payload: { emote: tell } };
}

function speak(
  mind: Mind,
  hearing: Hearing,
  plan: MeetingPlan,
  judging: boolean,
  lit: boolean,
): CampusAction | undefined {
  const say = (payload: Quick | undefined): CampusAction | undefined =>
    payload && mind.me.linesLeft.quick > 0 ? { action: "say", payload } : undefined;
  const urgent = nextRemark(mind, hearing, judging ? "urgent" : lit ? "all" : "usual");
  if (!judging || (urgent && mind.me.linesLeft.quick > 1)) return say(urgent);
  plan.judged = true;
  const { remark } = judge(mind, hearing, buildCase(mind, hearing));
  plan.pointedAt = remark?.playerId ?? null;
  return say(remark);
}

/** Only ever on a person, who may have something to say that a question wouldn't get. */
function putOnTheSpot(
  mind: Mind,
  { spotlights }: MeetingView,
  pointedAt: string | null,
): CampusAction | undefined {
  const { view, me, random, now } = mind;
  const target = view.roster.find(({ id }) => id === pointedAt);
  const free =
    spotlights.length < SPOTLIGHTS_PER_MEETING &&
    spotlights.every(({ by, targetId, ends }) => ends <= now && by !== me.id && targetId !== target?.id);
  const may = view.settings.spotlight && me.clout > 0 && free;
  if (!may || !target?.alive || target.isBot || target.away || !chance(random, USES_SPOTLIGHT))
    return undefined;
  return { action: "spotlight", payload: { targetId: target.id } };
}

function chooseVote(mind: Mind, meeting: MeetingView, plan: MeetingPlan): string {
  const { view, me, random, wits } = mind;
  if (!wits.thinks)
    return pick(
      random,
      view.roster.filter(({ id, alive }) => alive && id !== me.id),
    ).id;
  const hearing = hear(mind, meeting);
  const found = buildCase(mind, hearing);
  plan.findings = found.findings;
  return judge(mind, hearing, found).vote;
}
