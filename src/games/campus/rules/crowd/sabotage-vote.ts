// With `chatSabotage`, an impostor's sabotage asks the audience which it shall be. Who asked is kept nowhere.
import { pick } from "../../../../engine/random.ts";
import { type Refusal, refuse } from "../../../../engine/refusal.ts";
import { seconds } from "../../../../engine/time.ts";
import { SABOTAGE_VOTE_SECONDS } from "../../contract/audience.ts";
import { SABOTAGE_TYPES, SABOTAGES, type SabotageType } from "../../contract/sabotages.ts";
import { announce } from "../feed.ts";
import type { Play, Round, SabotageVote } from "../state.ts";
import { choose, moveVote, type Turnout, withDelay } from "./voices.ts";

export const sabotagesOpen = ({ lastSabotage }: Round): SabotageType[] =>
  SABOTAGE_TYPES.filter((type) => type !== lastSabotage);

export function openSabotageVote({ state, round, now }: Play): undefined {
  const closesAt = now + seconds(SABOTAGE_VOTE_SECONDS);
  round.sabotageVote = { closesAt, endsAt: withDelay(state, closesAt), votes: {} };
  round.sabotageReadyAt = round.sabotageVote.endsAt;
  announce(state, "A sabotage is coming. The audience picks which.");
}

export function voteOnSabotage(turnout: Turnout, type: SabotageType): Refusal | undefined {
  const { stage } = turnout.state;
  const vote = stage.phase === "mission" && stage.round.sabotageVote;
  if (!vote) return refuse("no-sabotage-vote", "There is no sabotage to pick just now.");
  if (type === stage.round.lastSabotage) {
    return refuse("same-sabotage", `${SABOTAGES[type].label} was the last one. Pick another.`);
  }
  return choose(turnout, ({ sabotage }) => {
    moveVote(vote.votes, sabotage?.[1] === vote.closesAt ? sabotage[0] : undefined, type);
    return { sabotage: [type, vote.closesAt] };
  });
}

/** The dice settle a tie, and silence is a tie of all. */
export function chosenSabotage({ state, round }: Play, { votes }: SabotageVote): SabotageType {
  const types = sabotagesOpen(round);
  const most = Math.max(...types.map((type) => votes[type] ?? 0));
  return pick(
    state.random.sabotage,
    types.filter((type) => (votes[type] ?? 0) === most),
  );
}
