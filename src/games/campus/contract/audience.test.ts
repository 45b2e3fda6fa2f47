import fc from "fast-check";
import { expect, test } from "vitest";
import { percentages } from "./audience.ts";

test("percentages add up to 100, and each is within a point of the truth", () => {
  const counts = fc.array(fc.nat(5000), { minLength: 1, maxLength: 20 }).filter((list) => list.some(Boolean));
  const sum = (list) => list.reduce((a, b) => a + b);
  fc.assert(
    fc.property(counts, (list) => {
      const shares = percentages(list);
      expect(sum(shares)).toBe(100);
      for (const [at, count] of list.entries())
        expect(Math.abs(shares[at] - (100 * count) / sum(list))).toBeLessThan(1);
    }),
    { seed: 1 },
  );
  expect(percentages([1, 1, 1])).toEqual([34, 33, 33]);
  expect(percentages([0, 0])).toEqual([0, 0]);
});
