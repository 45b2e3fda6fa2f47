import { type Refusal, refuse } from "../../../engine/refusal.ts";
import { seconds, type Time, waitInWords } from "../../../engine/time.ts";
import { placeName } from "../content/campuses.ts";
import type { MeetingCause } from "../contract/view.ts";
import { announce } from "./feed.ts";
import { gather } from "./move.ts";
import { endSabotage } from "./sabotage.ts";
import type { Meeting, Play, Player, Round } from "./state.ts";
import { showProgress } from "./task-bar.ts";
import { countVotes } from "./vote.ts";

export function report(play: Play, reporter: Player): Refusal | undefined {
  if (!reporter.alive) return refuse("ghost", "Ghosts can't report.");
  const victim = play.round.players.find(({ body }) => body && play.space.reaches(reporter.at, body));
  if (!victim?.body) return refuse("no-body", "There is no body here.");
  const location = victim.body.place;
  announce(
    play.state,
    `${reporter.name} found ${victim.name}'s body at ${placeName(play.campus, location)}.`,
  );
  openMeeting(play, { kind: "report", callerId: reporter.id, victimId: victim.id, location });
}

export function callEmergency(play: Play, caller: Player): Refusal | undefined {
  const { round, now } = play;
  if (!caller.alive) return refuse("ghost", "Ghosts can't call a meeting.");
  if (caller.emergenciesLeft < 1) return refuse("no-emergencies", "You have no emergency calls left.");
  if (now < round.emergencyReadyAt) {
    return refuse("cooldown", `You can call a meeting in ${waitInWords(round.emergencyReadyAt, now)}.`);
  }
  caller.emergenciesLeft--;
  announce(play.state, `${caller.name} called an emergency meeting.`);
  openMeeting(play, { kind: "emergency", callerId: caller.id });
}

export function openMeeting(play: Play, cause: MeetingCause): void {
  const { state, round, now } = play;
  const dead = round.players.filter(({ body }) => body);
  for (const player of dead) player.out ??= "killed";
  for (const player of round.players) player.working = null;
  if (dead.length > 0) announce(state, `Killed: ${dead.map(({ name }) => name).join(", ")}.`);
  endSabotage(play);
  showProgress(round);
  round.meetings++;
  const meeting: Meeting = {
    cause,
    revealed: dead.map(({ id }) => id),
    startedAt: now,
    votesOpenAt: now + seconds(state.settings.discussSeconds),
    endsAt: now + seconds(state.settings.meetingSeconds),
    votes: [],
  };
  state.stage = { phase: "meeting", round, meeting };
}

/**
 * The round's clocks as they will stand if the meeting closes at `end`. Only a revealed death restarts
 * the impostors' cooldowns, or a crew could chain its emergency calls until the errands were done.
 */
export function clocksAfter(play: Pick<Play, "state" | "round">, meeting: Meeting, end: Time) {
  const { state, round } = play;
  const pause = end - meeting.startedAt;
  const restarts = meeting.revealed.length > 0;
  return {
    pause,
    endsAt: round.endsAt + (meeting.cause.kind === "alarm" ? 0 : pause),
    emergencyReadyAt: end + seconds(state.settings.emergencyCooldownSeconds),
    sabotageReadyAt: restarts
      ? end + seconds(state.settings.sabotageCooldownSeconds)
      : round.sabotageReadyAt + pause,
    killReadyAt: (player: Player): Time =>
      restarts ? end + round.killCooldownMs : player.killReadyAt + pause,
  };
}

export function closeMeeting(play: Play, meeting: Meeting): void {
  const { state, round, now } = play;
  countVotes(play, meeting);
  resumeClocks(round, clocksAfter(play, meeting, now));
  state.stage = { phase: "mission", round };
  gather(play);
}

function resumeClocks(round: Round, clocks: ReturnType<typeof clocksAfter>): void {
  for (const player of round.players) {
    player.killReadyAt = clocks.killReadyAt(player);
    player.actedAt += clocks.pause;
  }
  round.endsAt = clocks.endsAt;
  round.emergencyReadyAt = clocks.emergencyReadyAt;
  round.sabotageReadyAt = clocks.sabotageReadyAt;
}
