import { execFileSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CAMPUSES } from "../../src/games/campus/content/campuses.ts";
import { median, playRound } from "./rounds.ts";

test.each(CAMPUSES.map(({ id }) => id))("bots finish rounds on %s at a playable pace", (campus) => {
  const results = [5, 7, 10, 15, 20].flatMap((players) =>
    ["a", "b"].map((seed) => playRound({ players, campus }, seed)),
  );
  const middle = median(results.map(({ seconds }) => seconds));
  expect(middle).toBeGreaterThan(120);
  expect(middle).toBeLessThan(720);
  expect(results.filter(({ kills }) => kills > 0).length).toBeGreaterThanOrEqual(9);
});

test("the same seed gives the same round, and another seed another", () => {
  const play = (seed) => playRound({ players: 10, campus: "oau" }, seed);
  expect(play("a")).toEqual(play("a"));
  expect(play("a")).not.toEqual(play("b"));
});

test("the command prints only its JSON, and one line for a bad flag", () => {
  const printed = execFileSync("npm", "run -s sim -- --players 10 --campus oau --rounds 3 --json".split(" "));
  expect(Object.keys(JSON.parse(printed))).toEqual([
    "rounds",
    "crewWinRate",
    "medianSeconds",
    "killBeforeEndRate",
  ]);
  const { status, stderr } = spawnSync(process.execPath, ["dist/tools/sim.js", "--players", "4"], {
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, '--players must be a whole number from 5 to 20, not "4".\n']);
});
