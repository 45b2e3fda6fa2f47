import type { AnyAction } from "../engine/action.ts";
import type { Game } from "../engine/game.ts";

/** A game, with what only a server adds to it. */
export interface HostedGame {
  game: Game;
  /** Cleans users' text in an action before the rules see it. The action is still unchecked. */
  screen?(action: AnyAction): AnyAction;
  pages: Page[];
}

export interface Page {
  /** Routes under the base path. A `:code` in one, or `?code=`, makes it an invitation. */
  paths: string[];
  /** The name of its script: `campus` for `ui/campus.entry.tsx`. */
  entry: string;
  title: string;
  description: string;
  /** Given to the script with the page, to save a request. */
  data: object;
}
