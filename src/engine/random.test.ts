import { expect, test } from "vitest";
import { between, pickWeighted, randomStream, shuffled } from "./random.ts";

const draw = (random, count) => Array.from({ length: count }, () => between(random, 0, 2 ** 32 - 1));

test("the stream is ChaCha20: a zero key gives the published keystream", () => {
  expect(draw({ key: "00".repeat(32), drawn: 0 }, 2)).toEqual([0xade0b876, 0x903df1a0]);
});

test("a saved stream goes on where it was", () => {
  const random = randomStream("seed", "roles");
  draw(random, 70);
  const restored = JSON.parse(JSON.stringify(random));
  expect(draw(restored, 200)).toEqual(draw(random, 200));
});

test("each purpose has a stream of its own", () => {
  expect(draw(randomStream("seed", "roles"), 4)).not.toEqual(draw(randomStream("seed", "errands"), 4));
});

test("shuffles are even, and weights are kept to", () => {
  const random = randomStream("seed", "test");
  const orders = new Map();
  let heavy = 0;
  for (let count = 0; count < 6000; count++) {
    const order = shuffled(random, [1, 2, 3]).join("");
    orders.set(order, (orders.get(order) ?? 0) + 1);
    if (pickWeighted(random, [1, 3], (weight) => weight) === 3) heavy++;
  }
  expect(orders.size).toBe(6);
  for (const count of orders.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  expect(heavy / 6000).toBeCloseTo(0.75, 1);
});
