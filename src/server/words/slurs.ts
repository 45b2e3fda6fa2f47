import {
  assignIncrementingIds,
  collapseDuplicatesTransformer,
  parseRawPattern,
  RegExpMatcher,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
  TextCensor,
  toAsciiLowerCaseTransformer,
} from "obscenity";

/**
 * Slurs only, and nearly all as whole words (`|` is a word's edge). A general list of rude words would
 * block Fagunwa, Shittu, Dike, Titi and Niger. One English slur is left out because it is also Kike, short
 * for Kikelomo.
 */
const SLURS = [
  "nigger",
  "nigga",
  "|niggu",
  "|niglet",
  "|negro[e][s]|",
  "|coon[s]|",
  "|darkie[s]|",
  "|jigaboo",
  "|golliwog",
  "|kaffir[s]|",
  "|chink[s]|",
  "|gook[s]|",
  "|spic[s]|",
  "|wetback",
  "|paki[s]|",
  "|raghead",
  "|towelhead",
  "|fag[s]|",
  "faggot",
  "|fagot[s]|",
  "|dyke[s]|",
  "|tranny|",
  "|trannies|",
  "|shemale",
  "|retard[s]|",
  "|retarded|",
  "|spastic",
  "|nyamiri",
  "|inyamiri",
];

const matcher = new RegExpMatcher({
  blacklistedTerms: assignIncrementingIds(SLURS.map(parseRawPattern)),
  whitelistedTerms: ["snigger", "niggard"],
  blacklistMatcherTransformers: [
    resolveConfusablesTransformer(),
    resolveLeetSpeakTransformer(),
    toAsciiLowerCaseTransformer(),
    collapseDuplicatesTransformer({
      defaultThreshold: 1,
      customThresholds: new Map([..."fglno"].map((letter) => [letter, 2])),
    }),
  ],
  whitelistMatcherTransformers: [toAsciiLowerCaseTransformer()],
});

const censor = new TextCensor().setStrategy(({ matchLength }) => "*".repeat(matchLength));

/**
 * To the matcher a word ends at any letter outside ASCII, as in "Fágbèmí", and "!" is an "i". These
 * stand-ins have the same length as what they replace, so that the matches still line up.
 */
const forMatching = (text: string): string =>
  text
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) =>
      letter
        .normalize("NFD")
        .charAt(0)
        .replace(/[^a-z]/i, "x"),
    )
    .replace(/\p{Mn}/gu, (mark) => "x".repeat(mark.length))
    .replace(/[!|(]+(?!\w)/g, (marks) => " ".repeat(marks.length));

/** Joiners can hide inside a word without changing how it looks. */
const joinedUp = (text: string): string => text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");

export const hasSlur = (text: string): boolean => matcher.hasMatch(forMatching(joinedUp(text)));

export function maskSlurs(text: string): string {
  if (!hasSlur(text)) return text;
  return censor.applyTo(joinedUp(text), matcher.getAllMatches(forMatching(joinedUp(text))));
}
