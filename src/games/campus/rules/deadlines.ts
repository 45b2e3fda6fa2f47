import { earliest, type Time } from "../../../engine/time.ts";
import { SABOTAGES } from "../contract/sabotages.ts";
import { idleDeadline, noticeIdlers } from "./attendance.ts";
import { announce } from "./feed.ts";
import { beatLateMap } from "./late-map.ts";
import { openMeeting } from "./meeting.ts";
import { endSabotage } from "./sabotage.ts";
import type { CampusState, Play, Stage } from "./state.ts";
import { stepTaskBar } from "./task-bar.ts";

export function nextDeadline({ stage, predictions }: CampusState): Time | undefined {
  return earliest([deadlineOfRound(stage), predictions.passOnAt ?? undefined]);
}

function deadlineOfRound(stage: Stage): Time | undefined {
  if (stage.phase === "lobby" || stage.phase === "results") return undefined;
  const { round } = stage;
  const beats = [round.lateMap?.beatAt, round.taskBar.movesAt ?? undefined];
  if (stage.phase === "meeting") return earliest([stage.meeting.endsAt, ...beats]);
  return earliest([round.endsAt, round.sabotage?.endsAt, ...beats, ...round.players.map(idleDeadline)]);
}

/** The ends of meetings and rounds are left to `conclude`, which follows every input. */
export function passTime(play: Play): undefined {
  const { state, round, now } = play;
  beatLateMap(play);
  stepTaskBar(round, now);
  if (state.stage.phase !== "mission" || now >= round.endsAt) return;
  noticeIdlers(play);
  if (!round.sabotage || now < round.sabotage.endsAt) return;
  if (round.sabotage.type === "alarm") {
    announce(state, "The fire alarm ran out and forced a meeting. The clock keeps running.");
    openMeeting(play, { kind: "alarm" });
  } else {
    announce(state, `${SABOTAGES[round.sabotage.type].label} is over.`);
    endSabotage(play);
  }
}
