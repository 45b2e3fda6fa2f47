import type { Game } from "../../engine/game.ts";
import { minutes, seconds } from "../../engine/time.ts";
import { bots } from "./bots/bots.ts";
import type { Memory } from "./bots/mind.ts";
import { type CampusAction, crowdActions, playerActions } from "./contract/actions.ts";
import { MAX_PLAYERS } from "./contract/limits.ts";
import type { CampusView } from "./contract/view.ts";
import { needsBot, takeAttendance } from "./rules/attendance.ts";
import { nextDeadline, passTime } from "./rules/deadlines.ts";
import { openLobby } from "./rules/lobby.ts";
import { passOnPredictions, predict } from "./rules/predictions.ts";
import type { CampusState, Entries } from "./rules/state.ts";
import { act, duringRound } from "./rules/turn.ts";
import { viewOf } from "./view/view.ts";

export const campusGame: Game<CampusState, CampusAction, CampusView, Entries, Memory> = {
  id: "campus",
  version: 1,
  migrations: {},
  actions: playerActions,
  crowdActions,
  setup: openLobby,
  policy: ({ stage, settings }) => ({
    held: stage.phase !== "lobby",
    maxSeats: MAX_PLAYERS,
    joinPolicy: settings.joinPolicy,
    awayMs: seconds(settings.awaySeconds),
    expiresMs: minutes(30),
  }),
  act,
  actAsCrowd: (state, viewer, { action, payload }, scene) =>
    action === "audience-prediction" ? predict(state, viewer, payload.prediction, scene) : undefined,
  tableChanged: (state, scene) => duringRound(state, scene, takeAttendance),
  nextDeadline,
  reachDeadline(state, scene) {
    passOnPredictions(state, scene.now);
    duringRound(state, scene, passTime);
  },
  view: viewOf,
  bots: {
    ...bots,
    onDuty: ({ stage }) =>
      stage.phase === "mission" || stage.phase === "meeting"
        ? stage.round.players.filter(needsBot).map(({ id }) => id)
        : [],
  },
};
