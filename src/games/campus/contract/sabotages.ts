export const SABOTAGE_TYPES = ["lights", "comms", "lockdown", "alarm"] as const;

export type SabotageType = (typeof SABOTAGE_TYPES)[number];
export type SabotageEffect = "vision" | "no-tasks" | "no-move" | "meeting";

interface Sabotage {
  label: string;
  effect: SabotageEffect;
  seconds: number;
  explained: string;
}

export const SABOTAGES: Record<SabotageType, Sabotage> = {
  lights: {
    label: "Lights Out",
    effect: "vision",
    seconds: 45,
    explained: "Crew can't see who is with them.",
  },
  comms: { label: "Comms Jammed", effect: "no-tasks", seconds: 40, explained: "Nobody can do errands." },
  lockdown: {
    label: "Lockdown",
    effect: "no-move",
    seconds: 30,
    explained: "The living can move only toward the fix point.",
  },
  alarm: {
    label: "Fire Alarm",
    effect: "meeting",
    seconds: 50,
    explained: "Forces a meeting if it runs out.",
  },
};

/** Two living players must press Fix this close together. */
export const FIX_WINDOW_SECONDS = 10;
