import { pick } from "../../../engine/random.ts";
import { type Refusal, refuse } from "../../../engine/refusal.ts";
import { seconds, waitInWords } from "../../../engine/time.ts";
import { placeName } from "../content/campuses.ts";
import { FIX_WINDOW_SECONDS, SABOTAGES, type SabotageType } from "../contract/sabotages.ts";
import { announce } from "./feed.ts";
import { record } from "./history.ts";
import type { Play, Player } from "./state.ts";

export function sabotage(play: Play, saboteur: Player, type: SabotageType): Refusal | undefined {
  const { state, round, campus, now } = play;
  const { label, seconds: length } = SABOTAGES[type];
  if (saboteur.role !== "impostor") return refuse("not-impostor", "Only an impostor can sabotage.");
  if (!saboteur.alive) return refuse("ghost", "Ghosts can't sabotage.");
  if (round.sabotage) return refuse("sabotage-active", "One sabotage at a time.");
  if (type === round.lastSabotage) return refuse("same-sabotage", `${label} was the last one. Pick another.`);
  if (now < round.sabotageReadyAt) {
    return refuse("cooldown", `You can sabotage in ${waitInWords(round.sabotageReadyAt, now)}.`);
  }

  const fixPoint = pick(state.random.sabotage, campus.map.locations);
  round.sabotage = { type, fixAt: fixPoint.id, endsAt: now + seconds(length), press: null };
  round.lastSabotage = type;
  round.sabotageReadyAt = round.sabotage.endsAt + seconds(state.settings.sabotageCooldownSeconds);
  for (const player of type === "comms" ? round.players : []) {
    player.working = null;
    player.auth = null;
  }
  record(play, { kind: "sabotage", who: saboteur.id, type, fixAt: fixPoint.id });
  announce(state, `Sabotage: ${label}. Fix point: ${fixPoint.name}.`);
}

/** Impostors may press too, or fixing would prove innocence. */
export function pressFix(play: Play, player: Player): Refusal | undefined {
  const { round, campus, space, now } = play;
  const { sabotage } = round;
  if (!player.alive) return refuse("ghost", "Ghosts can't fix anything.");
  if (!sabotage) return refuse("no-sabotage", "There is nothing to fix.");
  if (!space.reachesPlace(player.at, sabotage.fixAt)) {
    return refuse("wrong-place", `The fix point is ${placeName(campus, sabotage.fixAt)}.`);
  }

  // A press stands even if the presser has since been killed, or the second would learn of it.
  if (sabotage.press && sabotage.press.by !== player.id && now <= sabotage.press.until) {
    announce(play.state, `${SABOTAGES[sabotage.type].label} was fixed.`);
    record(play, { kind: "fixed", by: [sabotage.press.by, player.id] });
    endSabotage(play);
  } else {
    sabotage.press = { by: player.id, until: now + seconds(FIX_WINDOW_SECONDS) };
  }
}

export function endSabotage({ state, round, now }: Play): void {
  if (!round.sabotage) return;
  round.sabotage = null;
  round.sabotageReadyAt = now + seconds(state.settings.sabotageCooldownSeconds);
}
