import { expect, test } from "vitest";
import { readCommand, seatFinder } from "./commands.ts";

const suspect = (seat, stake = 0) => ({ kind: "suspect", seat, stake });
const winner = (side, stake = 0) => ({ kind: "winner", side, stake });

test.each([
  ...[
    "!3",
    " !3 ",
    "!03",
    "!#3",
    "! 3",
    "!3!!",
    "!3.",
    "！３",
    "!3 \u034f",
    "!3\u{e0000}",
    "@CatInLens !3",
    "!3 lol",
    "!3 Kappa",
    "!3 -50",
    "!3 50%",
    "!3 0",
    "!3 2nd time",
  ].map((line) => [line, suspect(3)]),
  ...[
    "!3 50",
    "!3   50",
    "!3\u00a050",
    "! 3 50",
    "!3 50pts",
    "!3 50 points",
    "!3, 50",
    "!3 50 trust me",
    "!3 50!",
    "!3 50.9",
  ].map((line) => [line, suspect(3, 50)]),
  ["!12 1,500", suspect(12, 1500)],
  ["!12 1.5k", suspect(12, 1500)],
  ...["!3 all", "!3 ALL IN", "!3 max", `!3 ${"9".repeat(400)}`].map((line) => [line, suspect(3, 10_000)]),
  ...["!crew", "!CREW", "!Crewmates", "! crew", "!crew🔥"].map((line) => [line, winner("crew")]),
  ...["!impostor", "!imposter", "!Impostors", "!imp"].map((line) => [line, winner("impostor")]),
  ["!crew 25", winner("crew", 25)],
  ...["!crew all the way", "!crew 4 life", "!crew 100 percent", "!crew 100 %"].map((line) => [
    line,
    winner("crew"),
  ]),
  ...["!3 all of you are blind", "!3 max is lying", "!impostor 3", "!imp #3!"].map((line) => [
    line,
    suspect(3),
  ]),
  ...["!3 50, trust me", "!3 50😂", "!3 50 Kappa", "!impostor 3 50"].map((line) => [line, suspect(3, 50)]),
  ["!Imposter Bolu", { ...winner("impostor"), who: "bolu" }],
  ["!vote 2", { kind: "sus", who: "2" }],
  ["!sabotage lights", { kind: "sabotage", type: "lights" }],
  ["!3 5", suspect(3, 5)],
  ["!impostor 50", winner("impostor", 50)],
  ["!impostor 1,000", winner("impostor", 1000)],
  ...["!sus 2", "!SUS  2", "!sus2", "!sus: 2", "! sus 2"].map((line) => [line, { kind: "sus", who: "2" }]),
  ["!Lights out", { kind: "sabotage", type: "lights" }],
  ["!points", { kind: "points" }],
  ["!help me", { kind: "help" }],
  ["!link ab2-cd3", { kind: "link", code: "AB2CD3" }],
])("%j is a command", (line, command) => {
  expect(readCommand(line)).toEqual(command);
});

test.each([
  "3",
  "ada is sus",
  "sus 2",
  "that was so sus! 2 kills",
  "type !3 to vote",
  "wow! 3",
  "! 3 people died",
  "! help me",
  "!!3",
  "!1st",
  "!100",
  "!3.5",
  "!10:30",
  "!sus",
  "!susan",
  "!crewneck",
  "!discord",
  "!constructor",
  "!",
  "",
])("%j is talk", (line) => {
  expect(readCommand(line)).toBeUndefined();
});

const NAMES = [
  "Ada",
  "Adaeze",
  "Ọláolúwa",
  "Mama Put",
  "Ɗanjuma",
  "007",
  "Bola",
  "Bolu",
  "Femi",
  "Fẹ́mi",
  "🔥",
];
const seatOf = seatFinder(NAMES.map((name, index) => ({ seat: index + 1, name, alive: name !== "Bola" })));

test.each([
  ["2", 2],
  ["#2", 2],
  ["seat 2", 2],
  ["2 is lying", 2],
  ["Ada", 1],
  ["@ADA", 1],
  ["ada!!", 1],
  ["ada is lying", 1],
  ["adae", 2],
  ["ola", 3],
  ["Ọláolúwa", 3],
  ["mama put", 4],
  ["mamaput", 4],
  ["mama", 4],
  ["danjuma", 5],
  ["007", 6],
  ["bol", 8],
  ["bola", 7],
  ["femi", 9],
  ["fẹ́mi", 10],
  ["🔥", 11],
  ["a think bolu", 8],
  ["ola is lying", 3],
  ["bolu's lying", 8],
  ["put", 4],
  ["ma guy", undefined],
  ["ad", undefined],
  ["fe", undefined],
  ["nobody", undefined],
  ["19", undefined],
  ["???", undefined],
])("!sus %s is seat %s", (who, seat) => {
  expect(seatOf(readCommand(`!sus ${who}`).who)).toBe(seat);
});
