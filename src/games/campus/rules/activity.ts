// The report that opens each meeting, and a Puppeteer's forgery in it.
import { type Refusal, refuse } from "../../../engine/refusal.ts";
import type { Look } from "../contract/archetypes.ts";
import type { ReportLine } from "../contract/view.ts";
import { record } from "./history.ts";
import { findPlayer, type Play, type Player } from "./state.ts";

/** One stop is never much, or a task bar that hadn't moved would show that it was faked. */
const LEAST_FOR_MUCH = 2;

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
  const listed = round.players.filter(({ alive, archetype }) => alive && archetype !== "silent");
  const usual = listed.reduce((sum, { activity }) => sum + activity.stops, 0) / listed.length;
  const lines = listed.map(
    ({ id, activity: { places, stops } }): ReportLine => ({
      id,
      places: places.filter((place) => place !== campus.gathering).length,
      work: stops <= usual - 1 ? "little" : stops >= Math.max(LEAST_FOR_MUCH, usual + 0.5) ? "much" : "some",
    }),
  );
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

/** The places are taken from the true lines, so that they fit however long the stretch was. */
function plausibleLooks(lines: ReportLine[]): Record<Look, Omit<ReportLine, "id">> {
  const places = lines.map((line) => line.places).sort((a, b) => a - b);
  return {
    busy: { places: places[Math.floor(places.length / 2)] ?? 0, work: "much" },
    prowling: { places: places.at(-1) ?? 0, work: "little" },
  };
}
