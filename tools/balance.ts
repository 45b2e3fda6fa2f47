// Prints the table in docs/figures.md, and fails if a round's pace is off anywhere in it.
import { parseArgs } from "node:util";
import { CAMPUSES } from "../src/games/campus/content/campuses.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../src/games/campus/contract/limits.ts";
import { runTool, wholeNumber } from "./command/flags.ts";
import { simulate } from "./sim/rounds.ts";

const percent = (rate: number) => `${(rate * 100).toFixed(1)}%`;

await runTool(() => {
  const { values } = parseArgs({
    options: {
      players: { type: "string", default: "5,7,10,15,20" },
      rounds: { type: "string", default: "400" },
      seed: { type: "string", default: "1" },
    },
  });
  const rounds = wholeNumber("rounds", values.rounds, 1, 1_000_000);
  const headCounts = values.players
    .split(",")
    .map((text) => wholeNumber("players", text, MIN_PLAYERS, MAX_PLAYERS));
  const misses: string[] = [];
  console.log(
    "| Campus | Players | Median round | Rounds with a kill | Crew win |\n| --- | --- | --- | --- | --- |",
  );
  for (const { id: campus } of CAMPUSES) {
    for (const players of headCounts) {
      const { medianSeconds, killBeforeEndRate, crewWinRate } = simulate({
        players,
        campus,
        rounds,
        seed: values.seed,
      });
      const cells = [
        campus,
        players,
        `${Math.round(medianSeconds)} s`,
        percent(killBeforeEndRate),
        percent(crewWinRate),
      ];
      console.log(`| ${cells.join(" | ")} |`);
      if (medianSeconds < 120 || medianSeconds > 720 || killBeforeEndRate < 0.95)
        misses.push(`${campus} at ${players}`);
    }
  }
  if (misses.length > 0)
    throw new Error(`Not 2 to 12 minutes with a kill in 95% of rounds: ${misses.join(", ")}.`);
});
