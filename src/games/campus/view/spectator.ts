// The whole map, for ghosts and for the audience.
import type { Spectator } from "../contract/view.ts";
import { snapshot } from "../rules/late-map.ts";
import type { Sight } from "./sight.ts";

export function ghostsMap({ round }: Sight): Spectator {
  return {
    players: round.players
      .filter(({ left }) => !left)
      .map(({ id, name, at, alive }) => ({ location: at.place, alive, id, name })),
    bodies: round.players.flatMap(({ body, name }) => (body ? [{ location: body.place, name }] : [])),
  };
}

export function audienceMap({ state, round, campus }: Sight): Spectator {
  const { heads, bodies } = round.lateMap?.shown ?? snapshot(round, campus, 0);
  const placeAt = (index: number) => campus.map.locations[index]?.id;
  if (state.settings.audienceMap === "counts") {
    // Sorted, or a head's position in the list would name it.
    const places = heads.flatMap((index) => placeAt(index) ?? []).sort();
    return { players: places.map((location) => ({ location, alive: true })), bodies: [] };
  }
  return {
    players: round.players.flatMap(({ id, name }, index) => {
      const location = placeAt(heads[index] ?? -1);
      return location ? [{ location, alive: !bodies.some(([fallen]) => fallen === index), id, name }] : [];
    }),
    bodies: bodies.flatMap(([fallen, place]) => {
      const location = placeAt(place);
      return location ? [{ location, name: round.players[fallen]?.name }] : [];
    }),
  };
}
