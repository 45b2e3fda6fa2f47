// The six minigames as a page is given them. An answer is always a short list of whole numbers.

export const MINIGAMES = ["courses", "swipe", "print", "gen", "pump", "jollof"] as const;

export type Minigame = (typeof MINIGAMES)[number];

export const MINIGAME_TITLES: Record<Minigame, string> = {
  courses: "Course Registration",
  swipe: "Library ID Swipe",
  print: "Print Assignment",
  gen: "Fix Hostel Gen",
  pump: "Pump Football",
  jollof: "Buy Jollof at Buka",
};

export interface Puzzles {
  /** Hours are on a 24-hour clock. Answer: the indexes of `COURSES_TO_PICK` that don't overlap. */
  courses: { courses: [code: string, from: number, to: number][] };
  /** Indexes into `SWIPES`. Answer: the same, in order. */
  swipe: { ways: number[] };
  /** Answer: every index, lowest page first. */
  print: { pages: number[] };
  /** A position for each of `GEN_CONTROLS`. Answer: `wanted`. */
  gen: { set: number[]; wanted: number[] };
  /** Answer: how many strokes, and how many presses of the valve, leave it from `low` to `high`. */
  pump: { start: number; stroke: number; valve: number; low: number; high: number };
  /** In naira. Answer: some `NOTES` that add up to the change. */
  jollof: { order: [dish: string, price: number][]; paid: number };
}

/** `id` is new each time, and an answer must name it. */
export type Puzzle = { [Game in Minigame]: { game: Game; id: number } & Puzzles[Game] }[Minigame];

export const MAX_ANSWER_LENGTH = 12;
export const COURSES_TO_PICK = 3;
export const SWIPES = ["up", "right", "down", "left"] as const;
export const NOTES = [500, 200, 100, 50] as const;

export const GEN_CONTROLS = [
  { name: "Fuel", positions: ["half", "full"] },
  { name: "Choke", positions: ["in", "half", "out"] },
  { name: "Switch", positions: ["run", "start", "eco"] },
  { name: "Plug", positions: ["old", "spare"] },
] as const;
