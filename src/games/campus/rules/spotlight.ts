import { type Refusal, refuse } from "../../../engine/refusal.ts";
import { seconds, type Time, waitInWords } from "../../../engine/time.ts";
import { SPOTLIGHT_SECONDS, SPOTLIGHTS_PER_MEETING } from "../contract/courtroom.ts";
import type { Spotlight } from "../contract/view.ts";
import { announce } from "./feed.ts";
import { record } from "./history.ts";
import { findPlayer, type Meeting, type Play, type Player } from "./state.ts";

const shining = ({ spotlights }: Meeting, now: Time): Spotlight | undefined =>
  spotlights.find(({ ends }) => now < ends);

export function spotlight(
  play: Play,
  meeting: Meeting,
  spender: Player,
  targetId: string,
): Refusal | undefined {
  const { state, round, now } = play;
  const { spotlights } = meeting;
  const target = findPlayer(round, targetId);
  if (!state.settings.spotlight) return refuse("switched-off", "This room plays without the spotlight.");
  if (!spender.alive) return refuse("ghost", "Ghosts can't use the spotlight.");
  if (spender.clout < 1) return refuse("no-clout", "You have no clout. Finish a round to earn some.");
  if (!target?.alive) return refuse("bad-target", "Pick a living player.");
  if (spotlights.some(({ by }) => by === spender.id))
    return refuse("spotlight-used", "One spotlight each a meeting.");
  if (spotlights.length >= SPOTLIGHTS_PER_MEETING) {
    return refuse("no-spotlights", "This meeting has had all its spotlights.");
  }
  if (spotlights.some((lit) => lit.targetId === targetId)) {
    return refuse("already-lit", `${target.name} has had the spotlight already.`);
  }
  if (shining(meeting, now)) return refuse("spotlight-on", "Wait for this spotlight to end.");

  spender.clout--;
  spotlights.push({ by: spender.id, targetId, ends: now + seconds(SPOTLIGHT_SECONDS) });
  meeting.endsAt += seconds(SPOTLIGHT_SECONDS);
  record(play, { kind: "spotlight", who: spender.id, target: targetId });
  announce(
    state,
    target === spender
      ? `${spender.name} took the spotlight.`
      : `${spender.name} put the spotlight on ${target.name}.`,
  );
}

/** Ghosts talk on, since the living can't hear them. It holds nobody once its subject has left. */
export function silencedBySpotlight(
  { round, now }: Play,
  meeting: Meeting,
  speaker: Player,
): Refusal | undefined {
  const lit = shining(meeting, now);
  const subject = findPlayer(round, lit?.targetId ?? null);
  if (!lit || !subject?.alive || subject === speaker || !speaker.alive) return undefined;
  return refuse("spotlight-on", `Only ${subject.name} can speak for ${waitInWords(lit.ends, now)}.`);
}
