import type { ViewScene } from "../../../engine/game.ts";
import type { Entries, Play } from "../rules/state.ts";

/** What the parts of a round's view are built from. */
export type Sight = ViewScene<Entries> & Pick<Play, "state" | "round" | "campus" | "space">;
