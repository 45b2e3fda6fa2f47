import type { MapView } from "../contract/view.ts";
import { type CampusFile, linksOf, readCampusFile } from "./schema.ts";

export interface Campus extends Pick<CampusFile, "id" | "name" | "gathering" | "errands" | "detours"> {
  /** One object for every view, so that a comparison of views passes over it. */
  map: MapView;
}

export const DEFAULT_CAMPUS = "unilag";

const files = import.meta.glob("./campuses/*.json", { eager: true, import: "default" });

export const CAMPUSES: readonly Campus[] = Object.entries(files).map(([name, data]) =>
  prepare(readCampusFile(name, data)),
);

function prepare(file: CampusFile): Campus {
  const { id, name, gathering, rings, errands, detours, places } = file;
  const map = { campus: { id, name, gathering, rings }, locations: places, links: linksOf(file) };
  return { id, name, gathering, errands, detours, map };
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
