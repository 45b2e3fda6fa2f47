import { distance } from "../../../world/graph.ts";
import type { Minigame } from "../contract/minigames.ts";
import type { Cameras, MapView } from "../contract/view.ts";
import { CAMERA_COUNT, type CampusFile, linksOf, readCampusFile } from "./schema.ts";

export interface Campus extends Pick<CampusFile, "id" | "name" | "gathering" | "errands" | "detours"> {
  /** One object for every view, so that a comparison of views passes over it. */
  map: MapView;
  stations: Record<string, readonly Minigame[]>;
  cameras: Omit<Cameras, "downUntil">;
}

export const DEFAULT_CAMPUS = "unilag";

const files = import.meta.glob("./campuses/*.json", { eager: true, import: "default" });

export const CAMPUSES: readonly Campus[] = Object.entries(files).map(([name, data]) =>
  prepare(readCampusFile(name, data)),
);

export function prepare(file: CampusFile): Campus {
  const { id, name, gathering, rings, errands, detours, places } = file;
  const map = { campus: { id, name, gathering, rings }, locations: places, links: linksOf(file) };
  const stepsOut = (place: string) => distance(map.links, place, gathering);
  const farthest = places.map((place) => place.id).sort((a, b) => stepsOut(b) - stepsOut(a));
  const { stations = {}, cameras = { desk: gathering, watches: farthest.slice(0, CAMERA_COUNT) } } = file;
  return { id, name, gathering, errands, detours, map, stations, cameras };
}

export const findCampus = (id: string): Campus | undefined => CAMPUSES.find((campus) => campus.id === id);

export function campusOf(state: { campus: string }): Campus {
  const campus = findCampus(state.campus);
  if (!campus) throw new Error(`There is no campus called "${state.campus}".`);
  return campus;
}

export function placeName(campus: Campus, id: string): string {
  return campus.map.locations.find((place) => place.id === id)?.name ?? id;
}
