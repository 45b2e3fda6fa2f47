import { expect, test } from "vitest";
import { randomStream } from "../../../engine/random.ts";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";
import { bots } from "./bots.ts";

/** Lets a bot play a person's seat from its view for a while, and gives what it did. */
function playAs({ wait, now }, players, forMs) {
  const minds = players.map((player) => ({
    player,
    memory: bots.freshMemory(),
    random: randomStream("bot", player.id),
    wakeAt: 0,
  }));
  const done = [];
  for (const until = now() + forMs; now() < until && players[0].view().phase !== "results"; wait(100)) {
    for (const mind of minds.filter(({ wakeAt }) => wakeAt <= now())) {
      const { action, restMs } = bots.decide(mind.player.view(), mind.memory, mind.random, now());
      mind.wakeAt = now() + restMs;
      if (!action) continue;
      mind.player.do(action.action, action.payload);
      done.push({ ...action, at: now() });
    }
  }
  return done;
}

const names = (done) => done.map(({ action }) => action);

test("it runs its errands at a person's pace, and is never refused", () => {
  const scene = startRound({ settings: { tasksPerPlayer: 1, moveSeconds: 0, taskSeconds: 0 } });
  const done = playAs(scene, [scene.crew[0]], seconds(60));
  expect(scene.crew[0].me.tasks).toEqual([]);
  expect(Math.min(...done.slice(1).map(({ at }, index) => at - done[index].at))).toBeGreaterThanOrEqual(700);
});

test("two of them fix a sabotage", () => {
  const scene = startRound({ settings: { sabotageCooldownSeconds: 0 } });
  scene.impostor.do("sabotage", { type: "comms" });
  playAs(scene, scene.crew.slice(0, 2), seconds(30));
  expect(scene.audience().feed[0]).toBe("Comms Jammed was fixed.");
});

test("a witness reports, says what it saw and votes on it", () => {
  const scene = startRound({ settings: { killCooldownSeconds: 0 } });
  const { impostor, crew } = scene;
  impostor.kill(crew[0]);
  expect(playAs(scene, [crew[1]], seconds(50))).toMatchObject([
    { action: "report" },
    { action: "say", payload: { line: "saw-kill", playerId: impostor.id, location: "uba-park" } },
    { action: "vote", payload: { targetId: impostor.id } },
  ]);
});

test.each([
  ["skips", false],
  ["takes an eyewitness's word", true],
])("having seen nothing, it %s", (_, told) => {
  const scene = startRound({ settings: { killCooldownSeconds: 0 } });
  const { impostor, crew } = scene;
  crew[1].walkTo("jaja");
  impostor.kill(crew[0]);
  crew[2].do("report");
  if (told) crew[2].do("say", { line: "saw-kill", playerId: impostor.id, location: "uba-park" });
  playAs(scene, [crew[1]], seconds(50));
  expect(crew[1].me.vote).toBe(told ? impostor.id : "skip");
});

test("as impostor it kills only when unseen", () => {
  const settings = { killCooldownSeconds: 0, sabotageCooldownSeconds: 120 };
  const crowded = startRound({ settings });
  expect(names(playAs(crowded, [crowded.impostor], seconds(60)))).not.toContain("kill");

  const alone = startRound({ settings });
  for (const player of [alone.impostor, alone.crew[0]]) player.walkTo("jaja");
  expect(names(playAs(alone, [alone.impostor], seconds(8))).slice(0, 2)).toEqual(["kill", "move"]);
});
