import { type Refusal, refuse } from "../../../engine/refusal.ts";
import { waitInWords } from "../../../engine/time.ts";
import { recognised, remember, witnessesOf } from "./sight.ts";
import { findPlayer, type Play, type Player } from "./state.ts";

export function kill(play: Play, killer: Player, targetId: string): Refusal | undefined {
  const { round, space, now } = play;
  if (killer.role !== "impostor") return refuse("not-impostor", "Only an impostor can kill.");
  if (!killer.alive) return refuse("ghost", "Ghosts can't kill.");
  if (now < killer.killReadyAt)
    return refuse("cooldown", `You can kill in ${waitInWords(killer.killReadyAt, now)}.`);
  const victim = findPlayer(round, targetId);
  if (victim?.role === "impostor") return refuse("partner", "You can't kill an impostor.");
  // One answer for "elsewhere" and "already dead", or this would tell of a partner's kills.
  if (!victim?.alive || !space.reaches(killer.at, victim.at)) return refuse("not-here", "They aren't here.");

  for (const witness of witnessesOf(play, victim.at)) {
    remember(play, witness, { kind: "kill", who: recognised(round, witness, killer), victim: victim.id });
  }
  victim.alive = false;
  victim.killedBy = killer.id;
  victim.body = victim.at;
  victim.working = null;
  killer.working = null;
  killer.killReadyAt = now + round.killCooldownMs;
}
