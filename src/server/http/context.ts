import type { Config } from "../config.ts";
import type { Service } from "../hosted-game.ts";
import type { Desk } from "../rooms/desk.ts";

/** What every route is given. */
export interface Context {
  config: Config;
  desk: Desk;
  services: Service[];
  /** Names this build of the pages. */
  build: string;
  onFault(error: unknown): void;
}
