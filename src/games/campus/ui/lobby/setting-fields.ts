// The words and the order of the lobby's settings.
import { DEFAULT_SETTINGS } from "../../contract/defaults.ts";
import type { RANGES } from "../../contract/limits.ts";
import type { Settings } from "../../contract/settings.ts";

export type NumberName = keyof typeof RANGES;

export interface Choice {
  label: string;
  options: { label: string; sets: Partial<Settings> }[];
}

function choice<Name extends keyof Settings>(
  name: Name,
  label: string,
  ...options: [Settings[Name], string][]
): Choice {
  return { label, options: options.map(([value, label]) => ({ label, sets: { [name]: value } })) };
}

export const DOOR = choice(
  "joinPolicy",
  "Who can join",
  ["open", "Anyone with the link"],
  ["approve", "Those the host lets in"],
  ["locked", "Nobody (locked)"],
);

export const CHOICES: Choice[] = [
  choice("chat", "Meeting chat", ["quick", "Quick lines only"], ["text", "Quick lines and typing"]),
  choice("confirmEjects", "An ejected player's role", [true, "Is told"], [false, "Stays secret"]),
  choice(
    "taskBar",
    "The crew's progress shows",
    ["steps", "Every 20 seconds"],
    ["live", "At once"],
    ["meetings", "At meetings"],
  ),
  choice(
    "audienceMap",
    "The audience sees",
    ["counts", "Head-counts, late"],
    ["delayed", "Names, late"],
    ["live", "Names, live"],
  ),
];

export const NUMBERS: [NumberName, string][] = [
  ["impostors", "Impostors"],
  ["roundSeconds", "Round (s)"],
  ["meetingSeconds", "Meeting (s)"],
  ["discussSeconds", "Talk before votes (s)"],
  ["tasksPerPlayer", "Errands each"],
  ["stopsPerTask", "Stops per errand"],
  ["taskSeconds", "Time at a stop (s)"],
  ["moveSeconds", "Time per step (s)"],
  ["killCooldownSeconds", "Kill cooldown (s)"],
  ["sabotageCooldownSeconds", "Sabotage cooldown (s)"],
  ["emergenciesPerPlayer", "Emergency calls each"],
  ["emergencyCooldownSeconds", "Call cooldown (s)"],
  ["awaySeconds", "Away after (s)"],
  ["audienceDelaySeconds", "Audience delay (s)"],
];

/** A preset sets the pace, and leaves chat, the door and the audience alone. */
const { joinPolicy, chat, audienceMap, audienceDelaySeconds, awaySeconds, ...CLASSIC } = DEFAULT_SETTINGS;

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
