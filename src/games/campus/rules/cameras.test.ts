import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";

const settings = { killCooldownSeconds: 0, sabotageCooldownSeconds: 0, moveSeconds: 0 };
const screen = (watcher, place) => watcher.me.screens.find(({ location }) => location === place);

function watching(options = {}) {
  const scene = startRound({ settings, ...options });
  const [ada, bolu] = scene.crew;
  ada.walkTo("main-library");
  bolu.walkTo("amina");
  ada.do("watch-cameras");
  return { ...scene, ada, bolu };
}

test("the desk shows three places, and those watched can tell for as long as someone watches", () => {
  const { ada, bolu, crew } = watching();
  expect(ada.me.screens.map(({ location }) => location)).toEqual(["amina", "cafeteria", "jaja"]);
  expect(screen(ada, "amina").players).toEqual([{ id: bolu.id, name: bolu.name }]);
  expect([bolu, crew[2]].map((player) => player.view().here.cameraLive)).toEqual([true, false]);
  expect(() => crew[2].do("watch-cameras")).toThrow("wrong-place");
  ada.walkTo("love-garden");
  expect([ada.me.screens, bolu.view().here.cameraLive]).toEqual([[], false]);
});

test.each([
  [undefined, true],
  ["silent", false],
])("a killer whose archetype is %s is named on camera: %s", (archetype, named) => {
  const { ada, bolu, impostor } = watching({ archetypes: { impostor: archetype } });
  impostor.walkTo("amina");
  impostor.kill(bolu);
  expect(screen(ada, "amina").bodies).toEqual([{ id: bolu.id, name: bolu.name }]);
  expect(ada.me.sightings.at(-1)).toMatchObject({
    kind: "kill",
    camera: true,
    place: "amina",
    who: named ? impostor.id : null,
  });
  const onCamera = [ada.me.screens, ada.me.sightings.filter(({ camera }) => camera)];
  expect(JSON.stringify(onCamera).includes(`"${impostor.id}"`)).toBe(named);
});

test("a Lights Out hides faces, and left unfixed takes the cameras down for 60 s and no longer", () => {
  const { ada, impostor, wait, now, audience } = watching();
  impostor.do("sabotage", { type: "lights" });
  expect(screen(ada, "amina").players).toEqual([{ id: null, name: "Someone" }]);
  wait(seconds(45));
  expect([ada.me.screens, audience().cameras.downUntil]).toEqual([[], now() + seconds(60)]);
  ada.do("resume");
  wait(seconds(59));
  expect(() => ada.do("watch-cameras")).toThrow("cameras-down");
  wait(seconds(1));
  ada.do("watch-cameras");
});

test("one that is fixed leaves them up", () => {
  const { ada, impostor, crew, audience } = watching();
  impostor.do("sabotage", { type: "lights" });
  for (const fixer of crew.slice(1, 3)) {
    fixer.walkTo(audience().sabotage.fixAt);
    fixer.do("fix-sabotage");
  }
  expect([audience().cameras.downUntil, ada.me.screens.length]).toEqual([null, 3]);
});

test("they can be switched off", () => {
  expect(() => watching({ settings: { cameras: false } })).toThrow("switched-off");
  expect(startRound({ settings: { cameras: false } }).audience().cameras).toBeNull();
});
