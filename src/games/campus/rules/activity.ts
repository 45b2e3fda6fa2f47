// The report that opens each meeting, and a Puppeteer's forgery in it.
import { type Refusal, refuse } from "../../../engine/refusal.ts";
import type { Look } from "../contract/archetypes.ts";
import type { ReportLine } from "../contract/view.ts";
import { record } from "./history.ts";
import { findPlayer, type Play, type Player } from "./state.ts";

/** It is made beforehand, since a line that changed in front of everyone would fool nobody. */
export function forge(
  { round }: Play,
  forger: Player,
  { targetId, look }: { targetId: string; look: Look },
): Refusal | undefined {
  if (forger.forgery === null) return refuse("not-puppeteer", "Only a Puppeteer can forge.");
  if (!forger.alive) return refuse("ghost", "Ghosts can't forge.");
  if (forger.forgery === "spent") return refuse("already-forged", "You have used this round's forgery.");
  // `out` and not `alive`, or this would tell of a death that nobody has found.
  if (findPlayer(round, targetId)?.out !== null) return refuse("bad-target", "Pick someone who is still in.");
  forger.forgery = { targetId, look };
}

export function drawUpReport(play: Play): ReportLine[] {
  const { state, round, campus } = play;
  if (!state.settings.archetypes || !round.recorded) return [];
  const lines = round.players
    .filter(({ alive, archetype }) => alive && archetype !== "silent")
    .map(({ id, activity: { places, stops } }) => ({
      id,
      places: places.filter((place) => place !== campus.gathering).length,
      stops,
    }));
  const looks = plausibleLooks(lines);
  for (const forger of round.players) {
    const { forgery } = forger;
    if (forgery === null || typeof forgery === "string") continue;
    const line = lines.find(({ id }) => id === forgery.targetId);
    // With no line to forge, they keep it for another meeting.
    forger.forgery = line ? "spent" : "unused";
    if (!line) continue;
    Object.assign(line, looks[forgery.look]);
    record(play, { kind: "forged", who: forger.id, target: line.id, look: forgery.look });
  }
  return lines;
}

/** Taken from the true lines, so that a forgery fits however long the stretch was. */
function plausibleLooks(lines: ReportLine[]): Record<Look, Omit<ReportLine, "id">> {
  const [busiest] = lines.toSorted((a, b) => b.stops - a.stops);
  return {
    busy: { places: busiest?.places ?? 0, stops: busiest?.stops ?? 0 },
    prowling: { places: Math.max(0, ...lines.map(({ places }) => places)), stops: 0 },
  };
}
