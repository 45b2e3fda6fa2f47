import { pick } from "../../engine/random.ts";
import type { CampusView } from "../../games/campus/contract/view.ts";
import { campusGame } from "../../games/campus/game.ts";
import type { CampusState } from "../../games/campus/rules/state.ts";
import type { Kit } from "../conformance/kit.ts";
import { randomAction, randomOpening } from "./random-player.ts";
import { campusSecrets } from "./secrets.ts";

export const campusKit: Kit<CampusState, CampusView> = {
  game: campusGame,
  file: "src/games/campus/conformance.test.ts",
  opening: randomOpening,
  play: randomAction,
  crowdAction: (random) => ({
    action: "audience-prediction",
    payload: { prediction: pick(random, ["crew", "impostor"]) },
  }),
  isUnderWay: ({ stage }) => stage.phase === "mission" || stage.phase === "meeting",
  secrets: campusSecrets,
};
