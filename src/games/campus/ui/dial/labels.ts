// Finds a spot for every label on the dial: clear of discs and of each other, and plainly its own disc's.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

interface Surroundings {
  width: number;
  height: number;
  discs: Point[];
  /** How far from a disc's centre a label may begin. */
  reach: number;
  /** Points along each path. */
  paths: Point[][];
}

type Option = Box & { cost: number };

export const LABEL_HEIGHT = 14;
const EDGE = 3;
const SPACING = 6;
const MAX_SEARCH_STEPS = 20_000;

/** What each blemish costs. The cheapest set of spots wins. */
const COST = {
  crossesPath: 0.5,
  nearOtherDisc: 2.5,
  nearOtherLabel: 1.5,
  diagonal: 1,
  sideways: 0.3,
  inward: 0.6,
};

/** One box for each disc, or undefined if they can't all fit. */
export function placeLabels(widths: number[], around: Surroundings): Box[] | undefined {
  const options = around.discs.map((disc, index) => optionsFor(disc, widths[index] ?? 0, around));
  if (options.some((spots) => spots.length === 0)) return undefined;
  const leastFrom = options.map((_, index) =>
    options.slice(index).reduce((sum, [best]) => sum + (best?.cost ?? 0), 0),
  );
  let best: { cost: number; boxes?: Box[] } = { cost: Number.POSITIVE_INFINITY };
  let steps = 0;

  const extend = (boxes: Box[], cost: number): void => {
    if (cost + (leastFrom[boxes.length] ?? 0) >= best.cost || ++steps > MAX_SEARCH_STEPS) return;
    const spots = options[boxes.length];
    if (!spots) best = { cost, boxes };
    for (const spot of spots ?? []) {
      if (boxes.some((box) => within(box, spot, 0))) continue;
      const crowding = boxes.filter((box) => within(box, spot, SPACING)).length * COST.nearOtherLabel;
      extend([...boxes, spot], cost + spot.cost + crowding);
    }
  };
  extend([], 0);
  return best.boxes;
}

/** Of the eight spots round a disc, those that touch no disc, cheapest first. */
function optionsFor(disc: Point, width: number, around: Surroundings): Option[] {
  const { discs, reach, paths } = around;
  const outward = Math.atan2(disc.y - around.height / 2, disc.x - around.width / 2);
  return [0, 1, 2, 3, 4, 5, 6, 7]
    .map((eighth) => {
      const angle = (eighth * Math.PI) / 4;
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const x = disc.x + dx * reach + ((Math.round(dx) - 1) * width) / 2;
      const y = disc.y + dy * reach + ((Math.round(dy) - 1) * LABEL_HEIGHT) / 2;
      const box = {
        x: Math.max(EDGE, Math.min(around.width - width - EDGE, x)),
        y,
        width,
        height: LABEL_HEIGHT,
      };
      const middle = { x: box.x + width / 2, y: y + LABEL_HEIGHT / 2 };
      const own = distance(middle, disc);
      const cost =
        COST.crossesPath * paths.filter((path) => path.some((point) => gapTo(box, point) === 0)).length +
        COST.nearOtherDisc *
          discs.filter((other) => other !== disc && distance(middle, other) < own * 1.25).length +
        (eighth % 2 ? COST.diagonal : eighth % 4 ? 0 : COST.sideways) +
        (COST.inward * (1 - Math.cos(angle - outward))) / 2;
      return { ...box, cost };
    })
    .filter((box) => box.y >= 0 && box.y + box.height <= around.height)
    .filter((box) => discs.every((other) => gapTo(box, other) >= reach - 0.5))
    .sort((a, b) => a.cost - b.cost);
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function within(a: Box, b: Box, margin: number): boolean {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  return across < SPACING + margin && down < margin;
}

function gapTo({ x, y, width, height }: Box, point: Point): number {
  return Math.hypot(
    Math.max(x - point.x, 0, point.x - x - width),
    Math.max(y - point.y, 0, point.y - y - height),
  );
}
