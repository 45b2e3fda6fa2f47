import type { Game } from "../../engine/game.ts";
import { minutes, seconds } from "../../engine/time.ts";
import { bots } from "./bots/bots.ts";
import type { Memory } from "./bots/mind.ts";
import { type CampusAction, crowdActions, news, playerActions } from "./contract/actions.ts";
import { MAX_PLAYERS } from "./contract/limits.ts";
import type { CampusView } from "./contract/view.ts";
import { replayOf } from "./replay/replay.ts";
import { needsBot, takeAttendance } from "./rules/attendance.ts";
import { nextDeadline, passTime } from "./rules/deadlines.ts";
import { forgetLeavers, openLobby } from "./rules/lobby.ts";
import { migrations } from "./rules/migrations.ts";
import { hear } from "./rules/passports.ts";
import { passOnPredictions, predict } from "./rules/predictions.ts";
import type { CampusState, Entries } from "./rules/state.ts";
import { act, duringRound } from "./rules/turn.ts";
import { viewOf } from "./view/view.ts";

export const campusGame: Game<CampusState, CampusAction, CampusView, Entries, Memory> = {
  id: "campus",
  version: 2,
  migrations,
  actions: playerActions,
  crowdActions,
  news,
  setup: openLobby,
  policy: ({ stage, settings }) => ({
    held: stage.phase !== "lobby",
    maxSeats: MAX_PLAYERS,
    joinPolicy: settings.joinPolicy,
    awayMs: seconds(settings.awaySeconds),
    expiresMs: minutes(30),
  }),
  act,
  actAsCrowd: (state, { id: viewer }, { action, payload }, scene) =>
    action === "audience-prediction" ? predict(state, viewer, payload.prediction, scene) : undefined,
  hear(state, sent, scene) {
    if (sent.action === "passport-shown" || sent.action === "passports-changed") hear(state, sent, scene);
  },
  tableChanged(state, scene) {
    if (state.stage.phase === "lobby") forgetLeavers(state, scene.table);
    else duringRound(state, scene, takeAttendance);
  },
  nextDeadline,
  reachDeadline(state, scene) {
    passOnPredictions(state, scene.now);
    duringRound(state, scene, passTime);
  },
  view: viewOf,
  replay: replayOf,
  bots: {
    ...bots,
    onDuty: ({ stage }) =>
      stage.phase === "mission" || stage.phase === "meeting"
        ? stage.round.players.filter(needsBot).map(({ id }) => id)
        : [],
  },
};
