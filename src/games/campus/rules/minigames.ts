// Makes each minigame's puzzle, and checks an answer to it.
import { between, pick, type Random, shuffled } from "../../../engine/random.ts";
import { COURSE_CODES, EXTRAS, MAINS } from "../content/minigames.ts";
import {
  COURSES_TO_PICK,
  GEN_CONTROLS,
  type Minigame,
  NOTES,
  type Puzzle,
  type Puzzles,
  SWIPES,
} from "../contract/minigames.ts";

const SWIPE_COUNT = 5;
const PAGE_COUNT = 6;

const some = <T>(random: Random, items: readonly T[], count: number): T[] =>
  shuffled(random, items).slice(0, count);

/** Three classes that follow one another, and three that each cut across two of those. */
function courses(random: Random): Puzzles["courses"] {
  const hours: [number, number][] = [];
  let hour = between(random, 8, 10);
  for (let count = 0; count < COURSES_TO_PICK; count++) {
    const ends = hour + between(random, 2, 3);
    hours.push([hour, ends]);
    hour = ends;
  }
  const changeovers = hours.slice(1).map(([from]) => from);
  for (const at of changeovers) hours.push([at - between(random, 1, 2), at + 1]);
  const crowded = pick(random, changeovers);
  hours.push([crowded - 1, crowded + 2]);
  const codes = some(random, COURSE_CODES, hours.length);
  return { courses: shuffled(random, hours).map(([from, to], index) => [codes[index] ?? "", from, to]) };
}

function swipe(random: Random): Puzzles["swipe"] {
  const ways = [between(random, 0, SWIPES.length - 1)];
  // Never the same way twice running, so that each swipe is seen to count.
  while (ways.length < SWIPE_COUNT) ways.push(((ways.at(-1) ?? 0) + between(random, 1, 3)) % SWIPES.length);
  return { ways };
}

function print(random: Random): Puzzles["print"] {
  let page = between(random, 10, 30);
  const inOrder = Array.from({ length: PAGE_COUNT }, () => (page += between(random, 1, 9)));
  const pages = shuffled(random, inOrder);
  return { pages: pages.every((number, index) => number === inOrder[index]) ? pages.reverse() : pages };
}

/** One control is right already, so that tapping them all is no answer. */
function gen(random: Random): Puzzles["gen"] {
  const right = between(random, 0, GEN_CONTROLS.length - 1);
  const controls = GEN_CONTROLS.map(({ positions: { length } }, index) => {
    const wanted = between(random, 0, length - 1);
    return { wanted, set: index === right ? wanted : (wanted + between(random, 1, length - 1)) % length };
  });
  return { set: controls.map(({ set }) => set), wanted: controls.map(({ wanted }) => wanted) };
}

/** The band lies between two strokes, so the ball must be pumped past it and let down. */
function pump(random: Random): Puzzles["pump"] {
  const [start, stroke, valve] = [between(random, 4, 12), between(random, 9, 11), between(random, 2, 3)];
  const low = start + stroke * between(random, 5, 7) + between(random, 1, 2);
  return { start, stroke, valve, low, high: low + 4 };
}

function jollof(random: Random): Puzzles["jollof"] {
  const [main, extra] = [pick(random, MAINS), pick(random, EXTRAS)];
  const [price, more] = [50 * between(random, 14, 34), 50 * between(random, 3, 9)];
  // At least 150 comes back, so that the change is seldom one note.
  const paid = 1000 * Math.ceil((price + more + 150) / 1000);
  return {
    order: [
      [main, price],
      [extra, more],
    ],
    paid,
  };
}

export function newPuzzle(game: Minigame, random: Random): Puzzle {
  const id = between(random, 1, 999_999);
  switch (game) {
    case "courses":
      return { game, id, ...courses(random) };
    case "swipe":
      return { game, id, ...swipe(random) };
    case "print":
      return { game, id, ...print(random) };
    case "gen":
      return { game, id, ...gen(random) };
    case "pump":
      return { game, id, ...pump(random) };
    case "jollof":
      return { game, id, ...jollof(random) };
  }
}

const same = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

export function isSolved(puzzle: Puzzle, answer: number[]): boolean {
  switch (puzzle.game) {
    case "courses": {
      const picked = puzzle.courses.filter((_, index) => answer.includes(index));
      const clash = picked.some((a) => picked.some((b) => a !== b && a[1] < b[2] && b[1] < a[2]));
      return answer.length === COURSES_TO_PICK && picked.length === COURSES_TO_PICK && !clash;
    }
    case "swipe":
      return same(answer, puzzle.ways);
    case "print":
      return same(
        answer.map((index) => puzzle.pages[index]),
        puzzle.pages.toSorted((a, b) => a - b),
      );
    case "gen":
      return same(answer, puzzle.wanted);
    case "pump": {
      const [strokes = 0, presses = 0] = answer;
      const pressure = puzzle.start + strokes * puzzle.stroke - presses * puzzle.valve;
      return answer.length === 2 && pressure >= puzzle.low && pressure <= puzzle.high;
    }
    case "jollof": {
      const handedOver = [...puzzle.order.map(([, price]) => price), ...answer].reduce((a, b) => a + b);
      return handedOver === puzzle.paid && answer.every((note) => NOTES.some((real) => real === note));
    }
  }
}
