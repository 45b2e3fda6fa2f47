// A made-up chat, which like a real one has only the audience's view to go on.
import { between, chance, pick, type Random } from "../../src/engine/random.ts";
import { isAccusation } from "../../src/games/campus/contract/quick-chat.ts";
import type { CampusView } from "../../src/games/campus/contract/view.ts";

const TALK = [
  "this one na sus",
  "3 people for library o",
  "lol",
  "first time here",
  "who dey win?",
  "abeg vote am out",
  "GG",
];

export function chatLine(
  { phase, roster, meeting, sabotageVote, predictions }: CampusView,
  random: Random,
  now: number,
): string {
  const living = roster.filter(({ alive }) => alive);
  if (chance(random, 0.25)) return pick(random, TALK);
  if (chance(random, 0.01)) return pick(random, ["!points", "!points", "!help"]);
  if (sabotageVote) return `!${pick(random, sabotageVote.types)}`;
  if (meeting) {
    const accused = meeting.chat.flatMap((said) =>
      "line" in said && isAccusation(said.line) ? said.playerId : [],
    );
    const likely = living.filter(({ id }) => accused.includes(id));
    const { seat, name } = pick(random, likely.length > 0 && chance(random, 0.8) ? likely : living);
    return `!sus ${chance(random, 0.5) ? seat : name.toLowerCase()}`;
  }
  const open = phase === "lobby" || (phase === "mission" && now < (predictions.closesAt ?? 0));
  if (!open) return pick(random, TALK);
  const stake = chance(random, 0.3) ? ` ${10 * between(random, 1, 10)}` : "";
  const naming = phase === "mission" && chance(random, 0.6);
  return `!${naming ? pick(random, living).seat : pick(random, ["crew", "crew", "impostor"])}${stake}`;
}
