// Streamer mode draws the screen from a view that reads the same for crew and impostor.
import { SABOTAGE_TYPES, SABOTAGES } from "../../contract/sabotages.ts";
import type { CampusView, Me, Sighting } from "../../contract/view.ts";

const SOMEONE = { id: null, name: "Someone" };

const LIGHTS_MS = SABOTAGES.lights.seconds * 1000;

/** From when to when this page has seen it dark. Only an impostor's sightings from then have names in them. */
const darkSpells = new Map<number, number>();

function nameless(seen: Sighting): Sighting {
  if (seen.kind === "came" || seen.kind === "left") return { ...seen, who: null };
  return "with" in seen ? { ...seen, with: seen.with.map(() => null) } : seen;
}

/** A null `role` is what tells a screen that it is hidden. */
export function withRoleHidden(view: CampusView): CampusView {
  const { me, here } = view;
  if (!me || !here) return view;
  const dark = me.alive && view.sabotage?.effect === "vision";
  const began = view.startedAt ?? 0;
  if (dark && view.sabotage)
    darkSpells.set(
      view.sabotage.ends - LIGHTS_MS,
      (me.sightings[me.sightings.length - 1]?.second ?? 0) * 1000 + began,
    );
  const unlitAt = (time: number) => [...darkSpells].some(([from, to]) => time > from - 1000 && time <= to);
  const hidden: Me = {
    ...me,
    role: null,
    partners: [],
    killReadyAt: 0,
    sabotageReadyAt: 0,
    sabotages: [...SABOTAGE_TYPES],
    // A kill that went unremarked would be their own or their partner's, so none is remarked on.
    sightings: me.sightings
      .filter((seen) => seen.kind !== "kill" || seen.victim === me.id)
      .map((seen) => (unlitAt(began + seen.second * 1000) ? nameless(seen) : seen)),
  };
  if (!dark) return { ...view, me: hidden };
  // Only an impostor sees in the dark.
  const unlit = <Place extends { players: unknown[] }>(place: Place) => ({
    ...place,
    players: place.players.map(() => SOMEONE),
  });
  return {
    ...view,
    here: { ...unlit(here), busy: [], blind: [], needsPartner: here.needsPartner && SOMEONE },
    me: {
      ...hidden,
      screens: me.screens.map(unlit),
      dualAuth: me.dualAuth && { ...me.dualAuth, partnerId: null },
    },
  };
}
