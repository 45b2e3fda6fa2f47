export const ARCHETYPE_IDS = ["detective", "puppeteer", "silent"] as const;

export type Archetype = (typeof ARCHETYPE_IDS)[number];

export const ARCHETYPES: Record<Archetype, { name: string; explained: string }> = {
  detective: {
    name: "Detective",
    explained: "You hear when two people have been alone together for long. Next door, you hear who.",
  },
  puppeteer: {
    name: "Puppeteer",
    explained: "Once a round, you forge a line in the report that opens the next meeting.",
  },
  silent: { name: "Silent", explained: "You are left out of each meeting's report, and off the cameras." },
};

/** What a forged line makes someone seem: hard at work, or wandering with nothing done. */
export const LOOKS = ["busy", "prowling"] as const;

export type Look = (typeof LOOKS)[number];
