// Sets of settings that are chosen together.
import { DEFAULT_SETTINGS } from "../../contract/defaults.ts";
import type { Settings } from "../../contract/settings.ts";

export interface Choice {
  label: string;
  options: { label: string; sets: Partial<Settings> }[];
}

export function choice<Name extends keyof Settings>(
  name: Name,
  label: string,
  ...options: [Settings[Name], string][]
): Choice {
  return { label, options: options.map(([value, label]) => ({ label, sets: { [name]: value } })) };
}

/** A preset sets the pace, and leaves alone chat, the door, the audience, the bots and what is switched on. */
const PACE = /^(impostors|taskBar|confirmEjects|\w+Per\w+|(?!away|audience|stream)\w+Seconds)$/;
const CLASSIC: Partial<Settings> = Object.fromEntries(
  Object.entries(DEFAULT_SETTINGS).filter(([name]) => PACE.test(name)),
);

export const PRESETS: { name: string; about: string; sets: Partial<Settings> }[] = [
  { name: "Classic", about: "Eight minutes on the clock, and a minute for each meeting.", sets: CLASSIC },
  {
    name: "Quick",
    about: "Five minutes on the clock, two errands each and short meetings.",
    sets: { ...CLASSIC, roundSeconds: 300, tasksPerPlayer: 2, meetingSeconds: 40, discussSeconds: 10 },
  },
  {
    name: "Long talk",
    about: "Two-minute meetings. Ejections tell nothing, and progress shows only at meetings.",
    sets: { ...CLASSIC, meetingSeconds: 120, discussSeconds: 45, confirmEjects: false, taskBar: "meetings" },
  },
];

export function matches(settings: Settings, some: Partial<Settings>): boolean {
  const current = new Map(Object.entries(settings));
  return Object.entries(some).every(([name, value]) => current.get(name) === value);
}
