// One voice a viewer, and their last word counts. The state holds the tallies, and the log each viewer's choices.
import type { Scene, Spectator } from "../../../../engine/game.ts";
import { type Refusal, refuse } from "../../../../engine/refusal.ts";
import { seconds, type Time } from "../../../../engine/time.ts";
import { type Choices, choicesIn, hasStake } from "../../audience/choices.ts";
import type { CampusState, Entries, Predictions } from "../state.ts";

/** Anyone with the link can make a voice on the watch page. Chat's takes a Twitch account, and only bounds memory. */
const MOST_VOICES = { page: 5000, chat: 250_000 };
/** Players pay for every message, so a busy crowd reaches them no more often than this. */
const PASS_ON_AFTER = seconds(5);

/** What every rule of the audience's is given. */
export interface Turnout {
  state: CampusState;
  viewer: Spectator;
  scene: Scene<Entries>;
}

export function noPredictions(): Predictions {
  return {
    tally: { crew: 0, impostor: 0 },
    suspects: {},
    suspectsClosed: false,
    sus: {},
    voices: { page: 0, chat: 0 },
    staked: 0,
    forPlayers: { crew: 0, impostor: 0 },
    susForPlayers: {},
    passOnAt: null,
  };
}

/** `change` is given their choices so far. It moves the tallies, and gives what they now choose instead. */
export function choose(
  { state: { predictions }, viewer: { id, name }, scene: { log } }: Turnout,
  change: (before: Choices) => Choices,
): Refusal | undefined {
  const known = choicesIn(log.pickOf(id));
  const from = name === undefined ? "page" : "chat";
  if (!known && predictions.voices[from] >= MOST_VOICES[from]) {
    return refuse("predictions-full", "This round has all the predictions that it can take.");
  }
  if (!known) predictions.voices[from]++;
  const before = known ?? (name === undefined ? {} : { name });
  const after = { ...before, ...change(before) };
  predictions.staked += Number(hasStake(after)) - Number(hasStake(before));
  log.setPick(id, after);
}

export function moveVote<Key extends string | number>(
  tally: Partial<Record<Key, number>>,
  from: Key | undefined,
  to: Key,
): void {
  if (from !== undefined) tally[from] = (tally[from] ?? 0) - 1;
  tally[to] = (tally[to] ?? 0) + 1;
}

/** Viewers see the stream late, so a window stays open past the time that they are shown. */
export const withDelay = ({ settings }: CampusState, shown: Time): Time =>
  shown + seconds(settings.streamDelaySeconds);

export function passOnSoon({ predictions }: CampusState, now: Time): void {
  predictions.passOnAt ??= now + PASS_ON_AFTER;
}

export function passOnPredictions({ predictions, settings }: CampusState, now: Time): void {
  if (predictions.passOnAt === null || now < predictions.passOnAt) return;
  predictions.forPlayers = { ...predictions.tally };
  predictions.susForPlayers = settings.chatSwaysBots ? { ...predictions.sus } : {};
  predictions.passOnAt = null;
}
