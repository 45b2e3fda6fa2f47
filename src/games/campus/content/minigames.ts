import type { Minigame } from "../contract/minigames.ts";

export const COURSE_CODES = [
  "GST 102",
  "MTH 101",
  "PHY 102",
  "CHM 101",
  "BIO 103",
  "CSC 201",
  "ECN 111",
  "ENG 104",
  "ACC 201",
  "POL 101",
  "STA 202",
  "YOR 101",
];

export const MAINS = ["Jollof", "Party jollof", "Jollof and beans"];
export const EXTRAS = ["Dodo", "Moi moi", "Ponmo", "Egg", "Zobo", "Coleslaw"];

/** A stop whose words have one of these gets that minigame. Any other gets one that suits its place. */
export const CUES: [Minigame, RegExp][] = [
  ["print", /print|photocop|past questions|staple|handout/i],
  ["courses", /course|regist|portal|adviser|\bform\b/i],
  ["gen", /\bgen|socket|lamp|torch|power bank|charg|\biron/i],
  ["pump", /ball|match|boots/i],
  ["swipe", /\bID\b|\bcard\b|tally|exeat|sign (in|out)/],
  ["jollof", /\bbuy|\bpay|jollof|change|food/i],
];
