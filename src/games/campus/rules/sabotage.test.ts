import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";
import { distance } from "../../../world/graph.ts";

function sabotaged(type, seed = "scene") {
  const scene = startRound({ players: 8, seed, settings: { killCooldownSeconds: 0, moveSeconds: 0 } });
  scene.wait(seconds(25));
  scene.impostor.do("sabotage", { type });
  return { ...scene, fixAt: scene.audience().sabotage.fixAt };
}

test.each([
  ["lights", "vision", 45],
  ["comms", "no-tasks", 40],
  ["lockdown", "no-move", 30],
  ["alarm", "meeting", 50],
])("%s has the effect %s for %i seconds", (type, effect, length) => {
  const { audience, wait } = sabotaged(type);
  wait(seconds(length) - 1);
  expect(audience().sabotage.effect).toBe(effect);
  wait(1);
  expect(audience().sabotage).toBeNull();
  expect(audience().meeting?.caller).toBe(type === "alarm" ? "The fire alarm" : undefined);
});

test("one at a time, never twice running, and the cooldown counts from the end", () => {
  const { impostors, crew, wait } = sabotaged("lights");
  const again = (type) => () => impostors[1].do("sabotage", { type });
  expect(() => crew[0].do("sabotage", { type: "comms" })).toThrow("not-impostor");
  expect(again("comms")).toThrow("sabotage-active");
  wait(seconds(45 + 25) - 1);
  expect(again("comms")).toThrow("cooldown");
  wait(1);
  expect(again("lights")).toThrow("same-sabotage");
  expect(again("comms")).not.toThrow();
});

test("the fix point is random", () => {
  const points = Array.from({ length: 30 }, (_, seed) => sabotaged("lights", `seed ${seed}`).fixAt);
  expect(new Set(points).size).toBeGreaterThan(8);
});

test("in the dark, crew see how many but not who, nor who kills", () => {
  const { impostor, crew } = sabotaged("lights");
  const [ada, bolu, chidi] = crew;
  chidi.walkTo("jaja");
  impostor.kill(ada);
  expect(bolu.view().here.players).toEqual(Array(5).fill({ id: null, name: "Someone" }));
  expect(bolu.me.sightings.slice(-2)).toMatchObject([
    { kind: "left", who: null },
    { kind: "kill", who: null, victim: ada.id },
  ]);
  expect(impostor.view().here.players).toContainEqual({ id: bolu.id, name: bolu.name });
  bolu.do("report");
  expect(bolu.view().here.players).toEqual([]);
});

test("jammed comms stop errands", () => {
  const { crew } = sabotaged("comms");
  expect(() => crew[0].doStop()).toThrow("comms-jammed");
});

test("in a Lockdown the living can only near the fix point, and ghosts go anywhere", () => {
  const { impostor, crew, fixAt, audience } = sabotaged("lockdown");
  const { links } = audience();
  const [ghost, bolu] = crew;
  impostor.kill(ghost);
  const wrongWay = links["uba-park"].find(
    (next) => distance(links, next, fixAt) >= distance(links, "uba-park", fixAt),
  );
  expect(() => bolu.do("move", { location: wrongWay })).toThrow("lockdown");
  ghost.do("move", { location: wrongWay });
  bolu.walkTo(fixAt);
  expect(bolu.me).toMatchObject({ location: fixAt, moves: [] });
});

test("fixing takes two players within ten seconds, and an impostor may be one", () => {
  const { impostor, crew, fixAt, audience, wait, now } = sabotaged("lights");
  const [ada, bolu] = crew;
  bolu.walkTo(audience().links[fixAt][0]);
  expect(() => bolu.do("fix-sabotage")).toThrow("wrong-place");
  for (const player of [ada, impostor]) player.walkTo(fixAt);
  ada.do("fix-sabotage");
  ada.do("fix-sabotage");
  wait(seconds(10) + 1);
  impostor.do("fix-sabotage");
  expect(audience().sabotage).not.toBeNull();
  wait(seconds(10));
  ada.do("fix-sabotage");
  expect(audience().sabotage).toBeNull();
  expect(impostor.me.sabotageReadyAt).toBe(now() + seconds(25));
});
