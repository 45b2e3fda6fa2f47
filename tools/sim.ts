// npm run -s sim -- --players 10 --campus oau --rounds 400 --json
import { parseArgs } from "node:util";
import { DEFAULT_CAMPUS } from "../src/games/campus/content/campuses.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../src/games/campus/contract/limits.ts";
import { json, runTool, wholeNumber } from "./command/flags.ts";
import { simulate } from "./sim/rounds.ts";

await runTool(() => {
  const { values } = parseArgs({
    options: {
      players: { type: "string", default: "10" },
      campus: { type: "string", default: DEFAULT_CAMPUS },
      rounds: { type: "string", default: "400" },
      seed: { type: "string", default: "1" },
      settings: { type: "string", default: "{}" },
      json: { type: "boolean", default: false },
    },
  });
  const figures = simulate({
    players: wholeNumber("players", values.players, MIN_PLAYERS, MAX_PLAYERS),
    rounds: wholeNumber("rounds", values.rounds, 1, 1_000_000),
    campus: values.campus,
    seed: values.seed,
    settings: json("settings", values.settings),
  });
  if (values.json) console.log(JSON.stringify(figures));
  else for (const [name, value] of Object.entries(figures)) console.log(`${name.padEnd(20)}${value}`);
});
