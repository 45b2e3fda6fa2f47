import * as z from "zod/mini";
import type { ActionOf } from "../engine/action.ts";
import type { Game } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { seconds, type Time } from "../engine/time.ts";

const actions = {
  hide: z.object({ number: z.int() }),
  guess: z.object({ number: z.int() }),
};

interface ToyState {
  hidden: Record<string, number>;
  guesses: number;
  /** The hidden numbers are wiped at this time. */
  wipeAt: Time | null;
}

interface ToyView {
  mine: number | null;
  guesses: number;
  said: readonly number[];
}

type ToyGame = Game<ToyState, ActionOf<typeof actions>, ToyView, { said: number }>;

/** The smallest game with a secret, a log and a deadline, for testing the engine and its test suite. */
export const toyGame: ToyGame = {
  id: "toy",
  version: 1,
  migrations: {},
  actions,
  crowdActions: {},
  setup: () => ({ hidden: {}, guesses: 0, wipeAt: null }),
  policy: () => ({
    held: false,
    maxSeats: 8,
    joinPolicy: "open",
    awayMs: seconds(30),
    expiresMs: seconds(600),
  }),
  act(state, { id }, { action, payload }, { now, log }) {
    if (payload.number < 0) return refuse("negative", "Not below zero.");
    if (action === "hide") {
      state.hidden[id] = payload.number;
      state.wipeAt ??= now + seconds(60);
      return;
    }
    state.guesses++;
    log.append("said", "all", payload.number);
  },
  actAsCrowd: () => undefined,
  tableChanged() {},
  nextDeadline: ({ wipeAt }) => wipeAt ?? undefined,
  reachDeadline(state) {
    state.hidden = {};
    state.wipeAt = null;
  },
  view: ({ hidden, guesses }, viewer, { log }) => ({
    mine: hidden[viewer ?? ""] ?? null,
    guesses,
    said: log.read("said", "all").slice(-3),
  }),
};
