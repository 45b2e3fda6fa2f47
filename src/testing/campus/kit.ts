import type { CampusView } from "../../games/campus/contract/view.ts";
import { campusGame } from "../../games/campus/game.ts";
import type { CampusState } from "../../games/campus/rules/state.ts";
import type { Kit } from "../conformance/kit.ts";
import { randomAction, randomCrowdAction, randomOpening } from "./random-player.ts";
import { campusSecrets } from "./secrets.ts";

export const campusKit: Kit<CampusState, CampusView> = {
  game: campusGame,
  file: "src/games/campus/conformance.test.ts",
  opening: randomOpening,
  play: randomAction,
  crowdAction: randomCrowdAction,
  isUnderWay: ({ stage }) => stage.phase === "mission" || stage.phase === "meeting",
  secrets: campusSecrets,
};
