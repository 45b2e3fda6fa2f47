// Rebuilds and restarts on every change under src/. Rooms are saved, so a round goes on across it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { root } from "./stamps.mjs";

/** @type {import("node:child_process").ChildProcess | undefined} */
let server;
let restarts = Promise.resolve();
/** @type {NodeJS.Timeout | undefined} */
let settling;

async function stopServer() {
  if (server?.exitCode === null && server.kill()) await once(server, "exit");
}

async function restart() {
  const { status } = spawnSync(process.execPath, ["tools/setup/build.mjs", "--dev"], {
    cwd: root,
    stdio: "inherit",
  });
  if (status !== 0) return;
  await stopServer();
  server = spawn(process.execPath, ["bin/camp-us.js"], { cwd: root, stdio: "inherit" });
}

function restartSoon() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    restarts = restarts.then(restart);
  }, 100);
}

watch(join(root, "src"), { recursive: true }, (_, name) => name?.endsWith(".test.ts") || restartSoon());
for (const signal of ["SIGINT", "SIGTERM"])
  process.on(signal, () => stopServer().then(() => process.exit(0)));
restartSoon();
