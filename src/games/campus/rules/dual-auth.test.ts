import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";

function waiting() {
  const scene = startRound({ settings: { tasksPerPlayer: 1, stopsPerTask: 3, killCooldownSeconds: 0 } });
  const [ada, bolu] = scene.crew;
  const { id: taskId, location, stop } = ada.reach("dual-auth");
  for (const player of [bolu, scene.impostor]) player.walkTo(location);
  ada.do("start-task", { taskId });
  return { ...scene, ada, bolu, taskId, done: () => (ada.me.tasks[0]?.stop ?? 4) > stop };
}

function paired(who = "bolu") {
  const scene = waiting();
  scene[who].do("join-auth");
  scene.wait(seconds(4));
  return scene;
}

test("whoever waits is seen to, and sees the room until someone joins", () => {
  const { ada, bolu, impostor, crew } = waiting();
  expect(bolu.view().here.needsPartner).toEqual({ id: ada.id, name: ada.name });
  expect(ada.view().here.players).not.toEqual([]);
  expect(() => ada.do("press-auth")).toThrow("no-partner");
  crew[2].walkTo(ada.view().links[ada.me.location][0]);
  expect(() => crew[2].do("join-auth")).toThrow("no-partner");

  bolu.do("join-auth");
  for (const half of [ada, bolu]) expect([half.me.blind, half.view().here.players]).toEqual([true, []]);
  expect(() => ada.do("press-auth")).toThrow("too-soon");
  expect(() => impostor.do("join-auth")).toThrow("no-partner");
});

test.each(["bolu", "impostor"])("two presses within a second finish it, with %s as the partner", (who) => {
  const scene = paired(who);
  scene.ada.do("press-auth");
  scene.wait(seconds(1));
  scene[who].do("press-auth");
  expect([scene.done(), scene.ada.me.blind, scene[who].me.blind]).toEqual([true, false, false]);
});

test("presses too far apart don't, and pressing without pause is no way round that", () => {
  const { ada, bolu, wait, done } = paired();
  ada.do("press-auth");
  wait(seconds(1) + 1);
  bolu.do("press-auth");
  expect(() => ada.do("press-auth")).toThrow("cooldown");
  expect(done()).toBe(false);
  wait(seconds(2.5));
  for (const half of [ada, bolu]) half.do("press-auth");
  expect(done()).toBe(true);
});

test.each([
  [2.4, true],
  [2.6, false],
])("a press made in time that arrives %d s late counts: %s", (late, counts) => {
  const { ada, bolu, wait, now, done } = paired();
  const afterMs = now() - ada.me.dualAuth.pressFrom;
  ada.do("press-auth", { afterMs });
  wait(seconds(late));
  bolu.do("press-auth", { afterMs });
  expect(done()).toBe(counts);
});

test("someone left waiting 20 s finishes alone, whatever a partner does", () => {
  const { ada, impostor, taskId, wait, now, done } = waiting();
  expect(ada.me.activeTask.readyAt - now()).toBe(seconds(20));
  impostor.do("join-auth");
  wait(seconds(10));
  expect(ada.me.blind).toBe(false);
  wait(seconds(9));
  impostor.do("join-auth");
  wait(seconds(1));
  ada.do("complete-task", { taskId });
  expect([done(), ada.me.blind]).toEqual([true, false]);
});

test("a partner who steps away frees the other's eyes too, and costs them none of their wait", () => {
  const { ada, bolu, impostor } = paired("impostor");
  const { readyAt } = ada.me.activeTask;
  expect(() => impostor.kill(bolu)).toThrow("blind");
  impostor.do("step-away");
  impostor.kill(bolu);
  expect([ada.me.sightings.at(-1).who, ada.me.activeTask.readyAt]).toEqual([impostor.id, readyAt]);
});

test("a partner's death changes nothing for the other until they look up", () => {
  const { ada, bolu, impostor } = paired();
  const before = ada.view();
  impostor.kill(bolu);
  expect(ada.view()).toEqual(before);
});

test("a ghost finishes alone, and can't be a partner", () => {
  const { ada, bolu, impostor, taskId, wait, done } = waiting();
  impostor.kill(ada);
  ada.do("start-task", { taskId });
  expect(bolu.view().here.needsPartner).toBeNull();
  expect(() => ada.do("join-auth")).toThrow("ghost");
  wait(seconds(4));
  ada.do("complete-task", { taskId });
  expect(done()).toBe(true);
});
