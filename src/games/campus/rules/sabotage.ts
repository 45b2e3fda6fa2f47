import { pick } from "../../../engine/random.ts";
import { malformed, type Refusal, refuse } from "../../../engine/refusal.ts";
import { seconds, waitInWords } from "../../../engine/time.ts";
import { placeName } from "../content/campuses.ts";
import { FIX_WINDOW_SECONDS, SABOTAGE_TYPES, SABOTAGES, type SabotageType } from "../contract/sabotages.ts";
import { openSabotageVote } from "./crowd/sabotage-vote.ts";
import { announce } from "./feed.ts";
import { record } from "./history.ts";
import type { Play, Player } from "./state.ts";

export function sabotage(play: Play, saboteur: Player, asked: SabotageType | undefined): Refusal | undefined {
  const { state, round, now } = play;
  const { chatSabotage } = state.settings;
  if (!asked && !chatSabotage)
    return malformed("bad-input", `"type" must be one of: ${SABOTAGE_TYPES.join(", ")}.`);
  const type = chatSabotage ? undefined : asked;
  if (saboteur.role !== "impostor") return refuse("not-impostor", "Only an impostor can sabotage.");
  if (!saboteur.alive) return refuse("ghost", "Ghosts can't sabotage.");
  if (round.sabotage || round.sabotageVote) return refuse("sabotage-active", "One sabotage at a time.");
  if (type === round.lastSabotage)
    return refuse("same-sabotage", `${SABOTAGES[type].label} was the last one. Pick another.`);
  if (now < round.sabotageReadyAt) {
    return refuse("cooldown", `You can sabotage in ${waitInWords(round.sabotageReadyAt, now)}.`);
  }
  return type ? beginSabotage(play, type, saboteur.id) : openSabotageVote(play);
}

/** `who` is null for the audience's pick. */
export function beginSabotage(play: Play, type: SabotageType, who: string | null): undefined {
  const { state, round, campus, now } = play;
  const { label, seconds: length } = SABOTAGES[type];
  const fixPoint = pick(state.random.sabotage, campus.map.locations);
  round.sabotage = { type, fixAt: fixPoint.id, endsAt: now + seconds(length), press: null };
  round.sabotageVote = null;
  round.lastSabotage = type;
  round.sabotageReadyAt = round.sabotage.endsAt + seconds(state.settings.sabotageCooldownSeconds);
  for (const player of type === "comms" ? round.players : []) {
    player.working = null;
    player.auth = null;
  }
  record(play, { kind: "sabotage", who, type, fixAt: fixPoint.id });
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
  if (!round.sabotage && !round.sabotageVote) return;
  round.sabotage = null;
  round.sabotageVote = null;
  round.sabotageReadyAt = now + seconds(state.settings.sabotageCooldownSeconds);
}
