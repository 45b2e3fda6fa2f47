// People who leave, go away or stop playing in mid-round.
import { findSeat, isAway, isBot, type Seat } from "../../../engine/table.ts";
import { seconds, type Time } from "../../../engine/time.ts";
import { hasErrandsLeft } from "./errands.ts";
import { announce } from "./feed.ts";
import { record } from "./history.ts";
import { stepAway } from "./move.ts";
import type { Play, Player } from "./state.ts";
import { withdrawFromVote } from "./vote.ts";

/** Both in seconds of play, so meetings don't count. Only the player is told: it depends on their errands. */
const NUDGE_AFTER = seconds(75);
export const IDLE_AFTER = seconds(90);

export function controlOf(seat: Seat): "person" | "away" | "bot" {
  if (isBot(seat)) return "bot";
  return seat.kind === "left" || isAway(seat) ? "away" : "person";
}

export const onAutopilot = ({ control }: Player): boolean => control === "idle" || control === "away";

export function needsBot(player: Player): boolean {
  const inPlay = player.control === "bot" && player.alive;
  return inPlay || ((player.control === "bot" || onAutopilot(player)) && hasErrandsLeft(player));
}

export function takeAttendance(play: Play): undefined {
  const { state, round, table } = play;
  for (const player of round.players) {
    const seat = findSeat(table, player.id);
    if (!seat) continue;
    if (seat.kind === "left" && !player.left) leave(play, player);
    const control = controlOf(seat);
    if (control === "bot" && player.control !== "bot") {
      announce(state, `${player.name} was removed by the host. A bot plays on in their place.`);
    }
    if (control !== "person") player.control = control;
    else if (player.control === "away") noteActivity(play, player);
  }
}

/** Their errands stay in the total: one that changed would give the role away and reward quitting. */
function leave(play: Play, leaver: Player): void {
  const { state, round } = play;
  record(play, { kind: "left", who: leaver.id });
  stepAway(play, leaver);
  leaver.alive = false;
  leaver.left = true;
  leaver.out ??= "left";
  if (round.sabotage?.press?.by === leaver.id) round.sabotage.press = null;
  if (state.stage.phase === "meeting") withdrawFromVote(state.stage.meeting, leaver);
  announce(state, `${leaver.name} left the round.`);
}

export function noteActivity({ state: { stage }, now }: Play, player: Player): void {
  player.control = "person";
  // A meeting's length is added to this when it closes.
  player.actedAt = stage.phase === "meeting" ? stage.meeting.startedAt : now;
}

export function idleDeadline(player: Player): Time | undefined {
  if (player.control === "nudged") return player.actedAt + IDLE_AFTER;
  return player.control === "person" && hasErrandsLeft(player) ? player.actedAt + NUDGE_AFTER : undefined;
}

export function noticeIdlers({ round, now }: Play): void {
  for (const player of round.players) {
    const due = idleDeadline(player);
    if (due !== undefined && due <= now) player.control = player.control === "nudged" ? "idle" : "nudged";
  }
}
