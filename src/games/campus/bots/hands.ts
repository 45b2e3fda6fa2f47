// Solves a minigame from what is on the screen.
import { COURSES_TO_PICK, NOTES, type Puzzle } from "../contract/minigames.ts";

export function solve(puzzle: Puzzle): number[] {
  switch (puzzle.game) {
    case "courses": {
      // Taking whichever ends first leaves the most room for the rest.
      const byEnd = puzzle.courses
        .map(([, from, to], index) => ({ from, to, index }))
        .sort((a, b) => a.to - b.to);
      const picked: typeof byEnd = [];
      for (const course of byEnd) if (course.from >= (picked.at(-1)?.to ?? 0)) picked.push(course);
      return picked.slice(0, COURSES_TO_PICK).map(({ index }) => index);
    }
    case "swipe":
      return [...puzzle.ways];
    case "print":
      return puzzle.pages.toSorted((a, b) => a - b).map((page) => puzzle.pages.indexOf(page));
    case "gen":
      return [...puzzle.wanted];
    case "pump": {
      const strokes = Math.ceil((puzzle.low - puzzle.start) / puzzle.stroke);
      const over = puzzle.start + strokes * puzzle.stroke - puzzle.high;
      return [strokes, Math.max(0, Math.ceil(over / puzzle.valve))];
    }
    case "jollof": {
      let owed = puzzle.order.reduce((left, [, price]) => left - price, puzzle.paid);
      return NOTES.flatMap((note) => {
        const count = Math.floor(owed / note);
        owed -= count * note;
        return Array.from({ length: count }, () => note);
      });
    }
  }
}
