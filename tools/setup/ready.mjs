// Installs and builds whatever is missing or stale. It prints only to stderr, so `--json` output stays clean.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { built, installed, root } from "./stamps.mjs";

const hasBuildTools = () => existsSync(join(root, "node_modules/vite"));

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// As `prepare` it may follow an install that npm has just done. Under `npm pack` there has been none.
const { npm_lifecycle_event: script, npm_command: npmCommand = "" } = process.env;
if (script === "prepare" && npmCommand !== "pack" && npmCommand !== "publish" && hasBuildTools())
  installed.write();

if (!installed.isFresh()) {
  console.error("Installing packages...");
  // The build needs the development packages, whatever NODE_ENV says.
  run("npm ci --include=dev --ignore-scripts --no-dry-run --no-global");
  installed.write();
}
if (!built.isFresh()) run("node tools/setup/build.mjs");
