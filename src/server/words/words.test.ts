import { expect, test } from "vitest";
import { CAMPUSES } from "../../games/campus/content/campuses.ts";
import { BOT_NAMES } from "../../games/campus/content/characters.ts";
import { readName, sameName } from "./names.ts";
import { isRudeCode } from "./rude-code.ts";
import { maskSlurs } from "./slurs.ts";

const FAMILY = "\u{1F468}\u200d\u{1F469}\u200d\u{1F467}\u200d\u{1F466}";

test.each([
  "A",
  "Ọlá",
  "عائشة",
  "明",
  "प्रियंका",
  "<b>x</b>",
  "__proto__",
  "x".repeat(20),
  FAMILY.repeat(20),
  "ẹ́".normalize().repeat(20),
])("%s is a name", (name) => expect(readName(name)).toBe(name));

test.each([
  ["  Ada \t\n Obi\u00a0", "Ada Obi"],
  ["\u202eAda\u200b\u0000", "Ada"],
  ["Ade\u0301", "Adé"],
  [`Z${"\u0336".repeat(50)}`, `Z${"\u0336".repeat(4)}`],
  ["Ada\ud800", "Ada"],
])("%j is cleaned", (typed, name) => expect(readName(typed)).toBe(name));

test.each([
  ["", "empty-name"],
  [" \u200b\u200d\u3164\u2800", "empty-name"],
  ["\u0301\u0301", "empty-name"],
  ["x".repeat(21), "long-name"],
  ["some one", "name-taken"],
  ["f4gg0t", "rude-name"],
  ["\u{1d159}", "empty-name"],
])("%j is refused", (typed, reason) => expect(readName(typed)).toMatchObject({ reason }));

test.each([
  ["Ada", "ADA"],
  ["Ada Obi", "AdaObi"],
  ["Ada", "\u0410d\u0430"],
  ["Ada", "Ａｄａ"],
  ["Ada", "𝐀𝐝𝐚"],
  ["Ada", "A\u200dda"],
  ["Bolu", "BoIu"],
  ["Bolu", "B0lu"],
  ["Ife", "ife"],
  ["Hauwa", "\u041dauwa"],
])("%s and %s read the same", (a, b) => expect(sameName(a, b)).toBe(true));

test.each([
  ["Ade", "Adé"],
  ["Ola", "Ọla"],
  ["Ali", "All"],
  ["Player 1", "Player 2"],
])("%s and %s don't", (a, b) => expect(sameName(a, b)).toBe(false));

test("no two bots' names read the same", () => {
  expect(
    BOT_NAMES.filter((name, index) => BOT_NAMES.findIndex((other) => sameName(name, other)) !== index),
  ).toEqual([]);
});

test.each([
  ["you faggot", "you ******"],
  ["FAG!", "***!"],
  ["f\u200da\ufe0fg", "***"],
  ["that n1gg3r did it", "that ****** did it"],
  ["r\u0435tard, abeg", "******, abeg"],
])("a slur in %j is masked", (text, masked) => expect(maskSlurs(text)).toBe(masked));

test("Nigerian names, places and ordinary words pass", () => {
  const text = `Fagunwa Fagbemi Fágbèmí Fágúnwà Fagge Shittu Ashiru Dike Kike Kikelomo Titi Titilayo Dickson Niger Nigeria
    Nigerian Naija Chinko Chinkata Chika Pakistan Kafi Kafilat Gokada Cocoon Akata Assam Bassey Nnaji Anigbogu Oniga
    spicy suspicious snigger con Coker retardant Negroid Montenegro`;
  const places = CAMPUSES.flatMap(({ map }) => map.locations.map(({ name }) => name));
  for (const word of [...text.split(/\s+/), ...places, ...BOT_NAMES]) expect(maskSlurs(word)).toBe(word);
});

test("rude codes are known, in digits too", () => {
  expect(["FUCK22", "XA55XY", "K5EX7Q", "MUMU88", "CVNT23", "K7MPQ2"].map(isRudeCode)).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
  ]);
});
