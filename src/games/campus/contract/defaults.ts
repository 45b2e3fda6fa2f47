import type { Settings } from "./settings.ts";

export const DEFAULT_SETTINGS: Settings = {
  mode: "dial",
  impostors: "auto",
  roundSeconds: 480,
  meetingSeconds: 60,
  discussSeconds: 15,
  killCooldownSeconds: "auto",
  sabotageCooldownSeconds: 25,
  emergencyCooldownSeconds: 15,
  moveSeconds: 2,
  taskSeconds: 4,
  tasksPerPlayer: 3,
  stopsPerTask: "auto",
  emergenciesPerPlayer: 1,
  awaySeconds: 30,
  taskBar: "steps",
  confirmEjects: true,
  chat: "quick",
  joinPolicy: "open",
  audienceMap: "counts",
  audienceDelaySeconds: 20,
};
