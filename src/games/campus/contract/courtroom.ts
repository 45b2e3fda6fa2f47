export const SPOTLIGHT_SECONDS = 15;
export const SPOTLIGHTS_PER_MEETING = 2;
/** Given to whoever is in the spotlight, who may have used all their own. */
export const SPOTLIGHT_LINES = 2;
/** A spotlight costs 1. */
export const MAX_CLOUT = 3;

export const EMOTE_IDS = ["sweat", "slam", "laugh"] as const;

export type Emote = (typeof EMOTE_IDS)[number];

export const EMOTE_EVERY_SECONDS = 6;
export const EMOTES_PER_MEETING = 5;
