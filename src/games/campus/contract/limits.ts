// Plain values that the rules and the pages share. Nothing here needs a schema library.

export const MIN_PLAYERS = 5;
export const MAX_PLAYERS = 20;
export const QUICK_LINES_PER_MEETING = 6;
export const TYPED_LINES_PER_MEETING = 15;
export const MAX_TYPED_LENGTH = 140;

/** How well bots reason. `random` ones don't, and are there to measure the others against. */
export const STRENGTHS = ["random", "easy", "normal", "hard"] as const;

export type Strength = (typeof STRENGTHS)[number];

/** `[least, most]` of every numeric setting. */
export const RANGES = {
  impostors: [1, 3],
  roundSeconds: [10, 1800],
  meetingSeconds: [3, 300],
  discussSeconds: [0, 299],
  killCooldownSeconds: [0, 120],
  sabotageCooldownSeconds: [0, 120],
  emergencyCooldownSeconds: [0, 120],
  moveSeconds: [0, 10],
  taskSeconds: [0, 30],
  tasksPerPlayer: [1, 8],
  stopsPerTask: [1, 8],
  emergenciesPerPlayer: [0, 5],
  awaySeconds: [2, 300],
  audienceDelaySeconds: [0, 120],
  streamDelaySeconds: [0, 60],
} as const;
