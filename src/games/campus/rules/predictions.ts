import type { Scene } from "../../../engine/game.ts";
import { type Refusal, refuse } from "../../../engine/refusal.ts";
import { seconds, type Time } from "../../../engine/time.ts";
import type { Role } from "../contract/view.ts";
import type { CampusState, Entries, Predictions, Stage } from "./state.ts";

const OPEN_FOR = seconds(90);
/** Each pick is a stored row, and anyone with the code can make one. */
const MAX_PICKS = 5000;

/** Players pay for every message, so a busy crowd reaches them no more often than this. */
const PASS_ON_AFTER = seconds(5);

export function noPredictions(): Predictions {
  return { tally: { crew: 0, impostor: 0 }, forPlayers: { crew: 0, impostor: 0 }, passOnAt: null };
}

export function passOnPredictions({ predictions }: CampusState, now: Time): void {
  if (predictions.passOnAt === null || now < predictions.passOnAt) return;
  predictions.forPlayers = { ...predictions.tally };
  predictions.passOnAt = null;
}

/** Null in the lobby, where they are always open. */
export function predictionsCloseAt(stage: Stage): Time | null {
  if (stage.phase === "lobby") return null;
  const closesAt = stage.round.startedAt + OPEN_FOR;
  return stage.phase === "results" ? Math.min(closesAt, stage.endedAt) : closesAt;
}

/** One voice a viewer, and their last word counts. */
export function predict(
  state: CampusState,
  viewer: string,
  side: Role,
  scene: Scene<Entries>,
): Refusal | undefined {
  const { predictions } = state;
  const { tally } = predictions;
  const closesAt = predictionsCloseAt(state.stage);
  if (closesAt !== null && scene.now >= closesAt) {
    return refuse("predictions-closed", "Predictions are closed until the next round.");
  }
  const before = scene.log.pickOf(viewer);
  if (before === "crew" || before === "impostor") tally[before]--;
  else if (tally.crew + tally.impostor >= MAX_PICKS) {
    return refuse("predictions-full", "This round has all the predictions that it can take.");
  }
  tally[side]++;
  predictions.passOnAt ??= scene.now + PASS_ON_AFTER;
  scene.log.setPick(viewer, side);
}
