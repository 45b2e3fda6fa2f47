import { type Refusal, refuse } from "../../../engine/refusal.ts";
import { seconds, waitInWords } from "../../../engine/time.ts";
import { type Links, waysToward } from "../../../world/graph.ts";
import { placeName } from "../content/campuses.ts";
import { bodiesInSight, livingInSight, recognised, remember, witnessesOf } from "./sight.ts";
import type { Play, Player, Round } from "./state.ts";

/** In a Lockdown the living may take only a shortest way to the fix point. */
export function waysOpen({ sabotage }: Round, links: Links, player: Player): string[] {
  if (sabotage?.type === "lockdown" && player.alive)
    return waysToward(links, player.at.place, sabotage.fixAt);
  return [...(links[player.at.place] ?? [])];
}

export function move(play: Play, mover: Player, to: string): Refusal | undefined {
  const { round, campus, space, now } = play;
  const { links } = campus.map;
  const from = mover.at.place;
  if (!links[from]?.includes(to)) return refuse("not-linked", "No path leads straight there from here.");
  if (round.sabotage && !waysOpen(round, links, mover).includes(to)) {
    return refuse("lockdown", `Lockdown: you can only head for ${placeName(campus, round.sabotage.fixAt)}.`);
  }
  if (now < mover.moveReadyAt)
    return refuse("cooldown", `You can move in ${waitInWords(mover.moveReadyAt, now)}.`);

  const origin = mover.at;
  mover.at = space.spotIn(to);
  mover.working = null;
  mover.moveReadyAt = now + seconds(play.state.settings.moveSeconds);
  if (!mover.alive) return;

  for (const witness of witnessesOf(play, origin)) {
    remember(play, witness, { kind: "left", who: recognised(round, witness, mover), to });
  }
  const company = livingInSight(play, mover);
  for (const witness of company) {
    remember(play, witness, { kind: "came", who: recognised(round, witness, mover), from });
  }
  remember(play, mover, {
    kind: "arrived",
    with: company.map((other) => recognised(round, mover, other)),
    bodies: bodiesInSight(play, mover).map(({ id }) => id),
  });
}

/** Clears the bodies and puts everyone at the gathering place. */
export function gather(play: Play): void {
  for (const player of play.round.players) {
    player.at = play.space.spotIn(play.campus.gathering);
    player.body = null;
    player.moveReadyAt = play.now;
    if (player.alive) remember(play, player, { kind: "gathered" });
  }
}
