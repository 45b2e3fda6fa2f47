// A bar that moved with every stop would prove that the person beside you is crew, so it can lag.
import { seconds, type Time } from "../../../engine/time.ts";
import type { Settings } from "../contract/settings.ts";
import { crewProgress } from "./errands.ts";
import type { Round } from "./state.ts";

const STEP = seconds(20);

export function startTaskBar({ taskBar }: Settings, now: Time): Round["taskBar"] {
  return { shown: 0, movesAt: taskBar === "steps" ? now + STEP : null };
}

export function showProgress(round: Round): void {
  round.taskBar.shown = crewProgress(round).done;
}

export function stepTaskBar(round: Round, now: Time): void {
  if (round.taskBar.movesAt === null || now < round.taskBar.movesAt) return;
  round.taskBar.movesAt += STEP;
  showProgress(round);
}
