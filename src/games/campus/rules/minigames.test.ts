import { expect, test } from "vitest";
import { randomStream } from "../../../engine/random.ts";
import { solve } from "../bots/hands.ts";
import { MAX_ANSWER_LENGTH, MINIGAMES } from "../contract/minigames.ts";
import { isSolved, newPuzzle } from "./minigames.ts";

function many(game) {
  const random = randomStream("puzzles", game);
  return Array.from({ length: 300 }, () => newPuzzle(game, random));
}

test.each(MINIGAMES)(
  "%s is fresh each time, can be solved, and takes no other puzzle's answer for granted",
  (game) => {
    const puzzles = many(game);
    expect(new Set(puzzles.map(({ id, ...rest }) => JSON.stringify(rest))).size).toBeGreaterThan(100);
    for (const puzzle of puzzles) {
      const answer = solve(puzzle);
      expect([isSolved(puzzle, answer), answer.length <= MAX_ANSWER_LENGTH]).toEqual([true, true]);
      for (const wrong of [[], answer.slice(1), [...answer, 0], [...answer, 50]])
        expect(isSolved(puzzle, wrong)).toBe(false);
    }
    const reused = puzzles.filter((puzzle) => isSolved(puzzle, solve(puzzles[0])));
    expect(reused.length).toBeLessThan(puzzles.length / 3);
  },
);

test("most picks of three courses clash, and one course can't be picked thrice", () => {
  for (const puzzle of many("courses")) {
    const picks = [];
    for (let a = 0; a < 6; a++)
      for (let b = a + 1; b < 6; b++) for (let c = b + 1; c < 6; c++) picks.push([a, b, c]);
    expect(picks.filter((pick) => isSolved(puzzle, pick)).length).toBeLessThanOrEqual(3);
    expect(isSolved(puzzle, [0, 0, 0])).toBe(false);
  }
});

test("no puzzle is solved by leaving it as it is", () => {
  for (const puzzle of many("gen")) expect(isSolved(puzzle, puzzle.set)).toBe(false);
  for (const puzzle of many("print")) expect(isSolved(puzzle, [0, 1, 2, 3, 4, 5])).toBe(false);
  for (const puzzle of many("pump")) {
    const [strokes] = solve(puzzle);
    expect([isSolved(puzzle, [strokes, 0]), puzzle.start + strokes * puzzle.stroke <= 100]).toEqual([
      false,
      true,
    ]);
  }
});

test("change can be counted in any real notes, and in no others", () => {
  const puzzle = {
    game: "jollof",
    id: 1,
    order: [
      ["Jollof", 1200],
      ["Dodo", 300],
    ],
    paid: 2000,
  };
  expect([[500], [200, 50, 200, 50], [250, 250]].map((notes) => isSolved(puzzle, notes))).toEqual([
    true,
    true,
    false,
  ]);
});
