// Prints the tables in docs/figures.md, and fails if any figure in them is out of bounds.
import { parseArgs } from "node:util";
import { CAMPUSES } from "../src/games/campus/content/campuses.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../src/games/campus/contract/limits.ts";
import { oneOf, runTool, wholeNumber } from "./command/flags.ts";
import { withWorkers } from "./sim/pool.ts";
import { TABLE_NAMES, TABLES } from "./sim/tables.ts";

await runTool(() =>
  withWorkers(import.meta.url, async (simulate) => {
    const { values } = parseArgs({
      options: {
        table: { type: "string", default: "pace" },
        players: { type: "string" },
        campus: { type: "string" },
        rounds: { type: "string" },
        seed: { type: "string", default: "1" },
      },
    });
    const table = TABLES[oneOf("table", values.table, TABLE_NAMES) ?? "pace"];
    const campusIds = CAMPUSES.map(({ id }) => id);
    const campuses = values.campus?.split(",").flatMap((id) => oneOf("campus", id, campusIds) ?? []);
    const players = values.players
      ?.split(",")
      .map((text) => wholeNumber("players", text, MIN_PLAYERS, MAX_PLAYERS));
    const rounds =
      values.rounds === undefined ? table.rounds : wholeNumber("rounds", values.rounds, 1, 1_000_000);

    const print = (cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);
    const headings = ["Campus", "Players", ...table.headings];
    print(headings);
    print(headings.map(() => "---"));
    const misses: string[] = [];
    for (const campus of campuses ?? table.campuses) {
      for (const heads of players ?? table.players) {
        for await (const { cells, holds } of table.rows(simulate, {
          campus,
          players: heads,
          rounds,
          seed: values.seed,
        })) {
          print([campus, heads, ...cells]);
          if (!holds) misses.push(`${campus} at ${heads}`);
        }
      }
    }
    if (misses.length > 0) throw new Error(`${table.bounds} Not so for ${[...new Set(misses)].join(", ")}.`);
  }),
);
