import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { ask } from "../src/testing/campus/stream.ts";

test("the rehearsal frames an overlay whose room of bots hears the simulated chat", async () => {
  const demo = spawn(process.execPath, ["dist/tools/demo-stream.js", "--port", "0", "--seconds", "60"]);
  const ended = once(demo, "exit");
  onTestFinished(() => void demo.kill());
  let printed = "";
  demo.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  await expect.poll(() => printed).toContain("Ctrl+C");
  const [stage, overlay] = printed.match(/http:\S+/g);
  expect(await (await fetch(stage)).text()).toContain(`src="${overlay}"`);
  expect((await fetch(overlay)).headers.get("content-security-policy")).toContain("frame-ancestors *");

  const beat = { overlayKey: overlay, tab: "an-overlay", view: true };
  const view = async () => (await ask(new URL(overlay).origin, "overlay", beat)).body.room.view;
  await expect.poll(async () => (await view()).predictions.total).toBeGreaterThan(0);
  expect((await view()).roster.filter(({ isBot }) => isBot)).toHaveLength(7);
  demo.kill("SIGINT");
  expect(await ended).toEqual([0, null]);
});
