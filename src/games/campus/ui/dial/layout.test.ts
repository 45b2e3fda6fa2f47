import { describe, expect, test } from "vitest";
import { CAMPUSES } from "../../content/campuses.ts";
import { layOut } from "./layout.ts";

const FACES = [
  [286, 280],
  [326, 280],
  [341, 320],
  [380, 460],
  [276, 274],
  [734, 540],
  [914, 726],
];
/** A little wider than Inter or Roboto at 12px. */
const measure = (text) => text.length * 6.6;

describe.each(CAMPUSES)("the dial of $id", ({ map }) => {
  test.each(FACES)("at %i by %i", (width, height) => {
    const { radius, discs, paths } = layOut(map, { width, height, measure });
    expect(discs.map(({ id }) => id).sort()).toEqual(map.locations.map(({ id }) => id).sort());
    for (const disc of discs) {
      const { label } = disc;
      expect(label.text.length).toBeLessThanOrEqual(16);
      expect(
        Math.min(label.x, label.y, width - label.x - label.width, height - label.y - label.height),
      ).toBeGreaterThanOrEqual(0);
      for (const other of discs.filter((it) => it !== disc)) {
        const across = Math.max(
          label.x - other.label.x - other.label.width,
          other.label.x - label.x - label.width,
        );
        const down = Math.abs(label.y - other.label.y) - label.height;
        expect(Math.max(across, down), `${disc.id} and ${other.id}`).toBeGreaterThanOrEqual(0);
        expect(Math.hypot(disc.x - other.x, disc.y - other.y), `${disc.id} and ${other.id}`).toBeGreaterThan(
          44,
        );
      }
      // A path that ran under a third disc would read as two links.
      for (const { ends, points } of paths.filter(({ ends }) => !ends.includes(disc.id))) {
        const nearest = Math.min(...points.map(({ x, y }) => Math.hypot(x - disc.x, y - disc.y)));
        expect(nearest, `${ends} past ${disc.id}`).toBeGreaterThan(radius);
      }
    }
  });
});
