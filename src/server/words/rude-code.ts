import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Short or local ones that the English list passes. A code costs nothing to throw away. */
const ALSO_RUDE =
  /ASS|ARSE|BUM|CUM|CUNT|FAG|F[AU]?C?K|JEW|KKK|MUMU|NAZ|NGG|NYASH|RAPE|SEX|SHT|WERE|WTF|XXX|YANSH|YEYE/;
const READ_AS: Record<string, string> = {
  2: "Z",
  3: "E",
  4: "A",
  5: "S",
  6: "G",
  7: "T",
  8: "B",
  9: "G",
  V: "U",
};

export function isRudeCode(code: string): boolean {
  const asLetters = code.replace(/[2-9V]/g, (character) => READ_AS[character] ?? character);
  return [code, asLetters].some((reading) => ALSO_RUDE.test(reading) || english.hasMatch(reading));
}
