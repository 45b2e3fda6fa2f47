export type Language = "pidgin" | "english";

interface QuickLine extends Record<Language, string> {
  /** What its button says. */
  label: string;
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
  },
  defend: {
    label: "Not me",
    pidgin: "No be me o! I dey face my errand.",
    english: "It wasn't me! I was doing my errands.",
  },
  ask: { label: "Ask where", pidgin: "{player}, where you dey since?", english: "{player}, where were you?" },
  alibi: { label: "My alibi", pidgin: "Na {place} I dey.", english: "I was at {place}." },
  seen: { label: "Seen at", pidgin: "I see {player} for {place}.", english: "I saw {player} at {place}." },
  vouch: {
    label: "Vouch",
    pidgin: "{player} clean. We dey together.",
    english: "{player} is clear. We were together.",
  },
  skip: {
    label: "Let's skip",
    pidgin: "Evidence no dey. Make we skip.",
    english: "There's no evidence. Let's skip.",
  },
} as const satisfies Record<string, QuickLine>;

export type LineId = keyof typeof QUICK_LINES;

const isLineId = (id: string): id is LineId => id in QUICK_LINES;
export const LINE_IDS = Object.keys(QUICK_LINES).filter(isLineId);

export const takes = (line: LineId, blank: "player" | "place"): boolean =>
  QUICK_LINES[line].english.includes(`{${blank}}`);

/** Filled in one pass, so that a name such as "{place}" stays a name. */
export function sayLine(line: LineId, language: Language, blanks: { player: string; place: string }): string {
  return QUICK_LINES[line][language].replace(/\{(player|place)\}/g, (_, blank) =>
    blank === "player" ? blanks.player : blanks.place,
  );
}
