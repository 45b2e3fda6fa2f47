// Where the dial's discs, paths and labels go, on a face of any size. Pure, so that every campus is tested.
import type { MapView } from "../../contract/view.ts";
import { type Box, LABEL_HEIGHT, type Point, placeLabels } from "./labels.ts";

export interface PlacedDisc extends Point {
  id: string;
  /** Absent only on a face too small to hold the labels at all. */
  label: (Box & { text: string }) | undefined;
}

export interface Layout {
  radius: number;
  discs: PlacedDisc[];
  paths: { ends: [string, string]; points: Point[] }[];
}

interface Face {
  width: number;
  height: number;
  measure(text: string): number;
}

/** A place on the face: its ring, and how far round from north, in turns. */
interface Bearing {
  id: string;
  ring: number;
  turn: number;
}

/** The fix ring stands this far outside a disc. */
export const FIX_RING_GAP = 7;
const MAX_LABEL = 16;
const MAX_RING_RADIUS = 330;
const FULL_NAMES_FROM = 420;
/** How far from round the rings may be pulled to use a narrow face. */
const MAX_STRETCH = 1.3;
const INNER_RING = 0.42;
const POINTS_PER_PATH = 24;

export interface Fit {
  radius: number;
  gap: number;
  names: "full" | "short" | "cut";
}

/** Roomiest first. Names are shortened before discs shrink, and cut only as a last resort. */
const FITS: Fit[] = [
  { radius: 20, gap: FIX_RING_GAP + 1, names: "full" },
  { radius: 20, gap: FIX_RING_GAP, names: "short" },
  { radius: 20, gap: 4, names: "short" },
  { radius: 17, gap: 3, names: "short" },
  { radius: 15, gap: 2, names: "short" },
  { radius: 15, gap: 1, names: "cut" },
];

export const pathData = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export function layOut(map: MapView, face: Face, fits = FITS): Layout {
  const side = Math.min(face.width, face.height);
  let layout: Layout = { radius: 0, discs: [], paths: [] };
  for (const fit of fits) {
    if ((fit.names === "full" && side < FULL_NAMES_FROM) || (fit.gap >= FIX_RING_GAP && side < 330)) continue;
    layout = layOutAs(map, face, fit);
    if (layout.discs.every(({ label }) => label)) break;
  }
  return layout;
}

function layOutAs(map: MapView, face: Face, fit: Fit): Layout {
  const { rings } = map.campus;
  const pointAt = projection(face, fit);
  const bearings = rings.flatMap((ids, ring) =>
    ids.map((id, index) => ({ id, ring, turn: (index + ring / 2) / ids.length })),
  );
  const discs = bearings.map((bearing) => ({ id: bearing.id, ...pointAt(bearing) }));

  /** Neighbours on a ring are joined along it, which is what draws the dial. Other paths are straight. */
  function pathBetween(from: Bearing, to: Bearing): Point[] {
    const swing = ((to.turn - from.turn + 1.5) % 1) - 0.5;
    const alongRing = from.ring === to.ring && Math.abs(swing) * (rings[from.ring]?.length ?? 0) < 1.5;
    const [start, end] = [pointAt(from), pointAt(to)];
    return Array.from({ length: POINTS_PER_PATH + 1 }, (_, step) => {
      const part = step / POINTS_PER_PATH;
      if (alongRing) return pointAt({ ring: from.ring, turn: from.turn + swing * part });
      return { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    });
  }

  const paths: Layout["paths"] = bearings.flatMap((from, index) =>
    bearings
      .slice(index + 1)
      .filter((to) => map.links[from.id]?.includes(to.id))
      .map((to) => ({ ends: [from.id, to.id], points: pathBetween(from, to) })),
  );
  const texts = discs.map(({ id }) => labelText(map, id, fit));
  const boxes = placeLabels(
    texts.map((text) => Math.ceil(face.measure(text))),
    { ...face, discs, reach: fit.radius + fit.gap, paths: paths.map(({ points }) => points) },
  );
  return {
    radius: fit.radius,
    paths,
    discs: discs.map((disc, index) => ({
      ...disc,
      label: boxes?.[index] && { ...boxes[index], text: texts[index] ?? "" },
    })),
  };
}

function projection({ width, height }: Face, { radius, gap, names }: Fit) {
  const roomy = names === "full";
  const across = Math.min(MAX_RING_RADIUS, width / 2 - radius - FIX_RING_GAP - (roomy ? 60 : 2));
  const down = Math.min(MAX_RING_RADIUS, height / 2 - radius - gap - LABEL_HEIGHT - (roomy ? 16 : 4));
  const stretch = roomy ? 1 : MAX_STRETCH;
  const [reachX, reachY] = [Math.min(across, down * stretch), Math.min(down, across * stretch)];
  return ({ ring, turn }: Omit<Bearing, "id">): Point => {
    const scale = ring === 0 ? 1 : INNER_RING;
    return {
      x: width / 2 + Math.sin(2 * Math.PI * turn) * reachX * scale,
      y: height / 2 - Math.cos(2 * Math.PI * turn) * reachY * scale,
    };
  };
}

function labelText({ locations }: MapView, id: string, { names }: Fit): string {
  const { name = id, short = id } = locations.find((place) => place.id === id) ?? {};
  if (names === "full" && name.length <= MAX_LABEL) return name;
  return names === "cut" && short.length > 7 ? `${short.slice(0, 6).trim()}…` : short;
}
