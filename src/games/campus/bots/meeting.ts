import { between } from "../../../engine/random.ts";
import { seconds } from "../../../engine/time.ts";
import type { CampusAction } from "../contract/actions.ts";
import { QUICK_LINES_PER_MEETING } from "../contract/limits.ts";
import type { MeetingView } from "../contract/view.ts";
import { does, type Mind, pause, type Turn } from "./mind.ts";
import { alibiOf, killerSeen, seenNearBody } from "./witness.ts";

const SPEAKS_AFTER = [seconds(2), seconds(12)] as const;
const VOTES_AFTER = [seconds(3), seconds(18)] as const;
/** Kept in hand so that a short meeting doesn't close before it votes. */
const LAST_LOOK = seconds(2.5);

export function attendMeeting(mind: Mind, meeting: MeetingView): Turn {
  const { me, memory, random, now } = mind;
  if (memory.meeting?.startedAt !== meeting.startedAt) {
    memory.meeting = {
      startedAt: meeting.startedAt,
      speakAt: meeting.startedAt + between(random, ...SPEAKS_AFTER),
      voteAt: Math.min(meeting.votesOpenAt + between(random, ...VOTES_AFTER), meeting.ends - LAST_LOOK),
    };
  }
  if (me.vote === null && now >= Math.max(memory.meeting.voteAt, meeting.votesOpenAt)) {
    return does(mind, { action: "vote", payload: { targetId: chooseVote(mind, meeting) } });
  }
  const spoken = QUICK_LINES_PER_MEETING - me.linesLeft.quick;
  if (spoken === 0 && now >= memory.meeting.speakAt) return does(mind, testify(mind));
  if (spoken === 1 && accusedIn(meeting).includes(me.id))
    return does(mind, { action: "say", payload: { line: "defend" } });
  return pause(mind);
}

function testify({ view, me }: Mind): CampusAction {
  if (me.role === "crew") {
    const killer = killerSeen(view, me);
    if (killer) return { action: "say", payload: { line: "saw-kill", ...killer } };
    const suspect = seenNearBody(view, me);
    if (suspect) return { action: "say", payload: { line: "seen", ...suspect } };
  }
  return { action: "say", payload: { line: "alibi", location: alibiOf(view, me) } };
}

/** Those whom somebody claims to have seen killing, first claim first. */
function accusedIn({ chat }: MeetingView): string[] {
  return chat.flatMap((said) =>
    "line" in said && said.line === "saw-kill" && said.playerId ? [said.playerId] : [],
  );
}

/** Its own eyes first. Having seen nothing, it takes an eyewitness's word, or skips. */
function chooseVote({ view, me }: Mind, meeting: MeetingView): string {
  const witnessed =
    me.role === "crew" ? (killerSeen(view, me) ?? seenNearBody(view, me))?.playerId : undefined;
  const fairGame = (id: string) =>
    id !== me.id &&
    !me.partners.some((partner) => partner.id === id) &&
    view.roster.some((entry) => entry.id === id && entry.alive);
  return witnessed ?? accusedIn(meeting).find(fairGame) ?? "skip";
}
