export type Language = "pidgin" | "english";

interface QuickLine extends Record<Language, string> {
  /** What its button says. */
  label: string;
  /** It can say how long before the meeting it was so. */
  timed?: true;
}

/** A line takes a player or a place exactly when its words name one. The Pidgin is model-written. */
export const QUICK_LINES = {
  accuse: {
    label: "Accuse",
    pidgin: "Na {player}! I no trust am at all.",
    english: "It's {player}! I don't trust them.",
  },
  "saw-kill": {
    label: "Saw a kill",
    pidgin: "I see {player} kill for {place}, with my two koro-koro eyes!",
    english: "I saw {player} kill at {place}, with my own eyes!",
    timed: true,
  },
  defend: {
    label: "Not me",
    pidgin: "No be me o! I dey face my errand.",
    english: "It wasn't me! I was doing my errands.",
  },
  ask: {
    label: "Ask where",
    pidgin: "{player}, where you dey since?",
    english: "{player}, where were you?",
    timed: true,
  },
  alibi: { label: "My alibi", pidgin: "Na {place} I dey.", english: "I was at {place}.", timed: true },
  seen: {
    label: "Seen at",
    pidgin: "I see {player} for {place}.",
    english: "I saw {player} at {place}.",
    timed: true,
  },
  vouch: {
    label: "Vouch",
    pidgin: "{player} clean. We dey together.",
    english: "{player} is clear. We were together.",
    timed: true,
  },
  skip: {
    label: "Let's skip",
    pidgin: "Evidence no dey. Make we skip.",
    english: "There's no evidence. Let's skip.",
  },
  "came-from": {
    label: "Coming from",
    pidgin: "I see {player} dey come from {place}.",
    english: "I saw {player} come from {place}.",
    timed: true,
  },
  "went-to": {
    label: "Heading for",
    pidgin: "I see {player} dey waka go {place}.",
    english: "I saw {player} head for {place}.",
    timed: true,
  },
  "on-camera": {
    label: "On camera at",
    pidgin: "Camera show {player} for {place}.",
    english: "The camera showed {player} at {place}.",
    timed: true,
  },
  "dark-kill": {
    label: "Kill in the dark",
    pidgin: "Dem kill am for my front for {place}, but I no see face.",
    english: "It happened in front of me at {place}, but I saw no face.",
    timed: true,
  },
  heard: {
    label: "Heard to be at",
    pidgin: "Gist reach me say {player} dey {place}.",
    english: "Word reached me that {player} was at {place}.",
    timed: true,
  },
  "not-there": {
    label: "Not at",
    pidgin: "Na lie! I dey {place}, and {player} no dey there.",
    english: "That's a lie! I was at {place}, and {player} wasn't.",
    timed: true,
  },
} as const satisfies Record<string, QuickLine>;

/** Why someone accuses. */
export const REASONS = {
  "near-body": {
    label: "Near the body",
    pidgin: "Na {player}! E dey around where the body dey.",
    english: "It's {player}! They were near the body.",
  },
  "with-victim": {
    label: "Last with the dead",
    pidgin: "Na {player}! Na im dey with the person last.",
    english: "It's {player}! They were the last one with the dead.",
  },
  lied: {
    label: "Lied",
    pidgin: "Na {player}! Im story get k-leg.",
    english: "It's {player}! Their story is false.",
  },
  "no-alibi": {
    label: "No alibi",
    pidgin: "Na {player}! E fit reach there, and nobody see am for another place.",
    english: "It's {player}! They could have got there, and nobody saw them elsewhere.",
  },
  witnessed: {
    label: "Seen killing",
    pidgin: "Na {player}! Person see am do am.",
    english: "It's {player}! Someone saw them do it.",
  },
  earlier: {
    label: "Last meeting",
    pidgin: "Na {player}! Remember how e talk and vote last time.",
    english: "It's {player}! Remember how they talked and voted last time.",
  },
  idle: {
    label: "No errands",
    pidgin: "Na {player}! See the report: na only waka e dey waka.",
    english: "It's {player}! Look at the report: all walking and no work.",
  },
} as const satisfies Record<string, QuickLine>;

export type LineId = keyof typeof QUICK_LINES;
export type Reason = keyof typeof REASONS;

/** One quick line, as it is sent and as it is heard. */
export interface Quick {
  line: LineId;
  playerId?: string;
  location?: string;
  /** Seconds before the meeting. Without it an alibi speaks of 0, and a sighting of any time since the last. */
  ago?: number;
  /** Only with `accuse`. */
  why?: Reason;
}

/** A claim holds if it was so this close to the second that it names. A page takes that from the sightings. */
export const CLAIM_SLACK_SECONDS = 1;
/** A body is usually found about this many seconds after the kill, so that is the time that people account for. */
export const USUAL_AGO = 8;
export const MAX_AGO_SECONDS = 9999;

const isLineId = (id: string): id is LineId => id in QUICK_LINES;
const isReason = (id: string): id is Reason => id in REASONS;
export const LINE_IDS = Object.keys(QUICK_LINES).filter(isLineId);
export const REASON_IDS = Object.keys(REASONS).filter(isReason);

export const takes = (line: LineId, blank: "player" | "place"): boolean =>
  QUICK_LINES[line].english.includes(`{${blank}}`);

export const isAccusation = (line: LineId): boolean => line === "accuse" || line === "saw-kill";

export const isTimed = (line: LineId): boolean => "timed" in QUICK_LINES[line];

/** Filled in one pass, so that a name such as "{place}" stays a name. */
export function sayLine(
  { line, why }: Quick,
  language: Language,
  blanks: { player: string; place: string },
): string {
  return (why ? REASONS[why] : QUICK_LINES[line])[language].replace(/\{(player|place)\}/g, (_, blank) =>
    blank === "player" ? blanks.player : blanks.place,
  );
}
