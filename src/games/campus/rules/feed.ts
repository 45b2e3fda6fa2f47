import type { CampusState } from "./state.ts";

const FEED_LENGTH = 20;

/** Everyone reads the feed, the audience included. */
export function announce(state: CampusState, line: string): void {
  state.feed = [line, ...state.feed].slice(0, FEED_LENGTH);
}
