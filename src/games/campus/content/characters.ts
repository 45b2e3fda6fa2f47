// Who the bots are. A temperament shapes how one talks and when it makes up its mind, not what it can work out.
import type { Archetype } from "../contract/archetypes.ts";
import type { Emote } from "../contract/courtroom.ts";

export interface Temperament {
  /** Shown beside its name. */
  word: string;
  /** Added to how sure it is, when it weighs accusing or voting against holding back. */
  boldness: number;
  /** How many things it says unasked. */
  talk: number;
  /** Multiplies the time that it takes to speak and to vote. */
  slowness: number;
  /** How much another's accusation moves it, against 1 for most. */
  sway: number;
  /** What it does when accused, guilty or not. */
  tell: Emote | null;
}

const HOT_HEADED: Temperament = {
  word: "hot-headed",
  boldness: 0.1,
  talk: 2,
  slowness: 0.7,
  sway: 1,
  tell: "slam",
};
const CAREFUL: Temperament = {
  word: "careful",
  boldness: -0.08,
  talk: 3,
  slowness: 1.25,
  sway: 0.6,
  tell: null,
};
const CHATTY: Temperament = { word: "chatty", boldness: 0, talk: 4, slowness: 0.85, sway: 1, tell: "laugh" };
const NERVOUS: Temperament = {
  word: "nervous",
  boldness: -0.03,
  talk: 3,
  slowness: 1,
  sway: 1.3,
  tell: "sweat",
};
const QUIET: Temperament = { word: "quiet", boldness: 0, talk: 2, slowness: 1.15, sway: 0.8, tell: null };
const TRUSTING: Temperament = {
  word: "trusting",
  boldness: 0.03,
  talk: 3,
  slowness: 1,
  sway: 1.6,
  tell: "laugh",
};

const TEMPERAMENTS = [HOT_HEADED, CAREFUL, CHATTY, NERVOUS, QUIET, TRUSTING];
/** Seven against six temperaments, so that the two combine in every way down the list of names. */
const ARCHETYPES: (Archetype | null)[] = [null, "detective", null, "puppeteer", "silent", null, null];

/** More than twice a full table, so that people's names can never use them up. */
export const BOT_NAMES = `
  Tunde Chiamaka Bolu Emeka Aisha Kelechi Zainab Seyi Ngozi Musa Funke Efe Ifeanyi Halima Dayo Uche Temi Idris
  Amaka Kunle Ese Nnamdi Bisi Sani Ronke Obinna Hauwa Tega Yemi Adaeze Femi Ekaete Jide Nkechi Bashir Sade
  Chidi Maryam Wale Ibinabo Terver Osas`
  .trim()
  .split(/\s+/);

/** A bot that took over a person's seat has their name, and keeps quiet. */
export function characterOf(name: string): { temperament: Temperament; archetype: Archetype | null } {
  const index = BOT_NAMES.indexOf(name);
  return {
    temperament: TEMPERAMENTS[index % TEMPERAMENTS.length] ?? QUIET,
    archetype: ARCHETYPES[index % ARCHETYPES.length] ?? null,
  };
}
