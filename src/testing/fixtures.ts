import { readFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { scratchFolder } from "./test-server.ts";

/** A data folder that holds a released database, from its dump in fixtures/. */
export function dataDirFrom(dump: string): string {
  const folder = scratchFolder();
  const database = new Libsql(join(folder, "camp-us.db"));
  database.exec(readFileSync(join("fixtures", dump), "utf8"));
  database.close();
  return folder;
}
