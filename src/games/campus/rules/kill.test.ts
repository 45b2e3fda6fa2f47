import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";

const ready = {
  players: 10,
  settings: { killCooldownSeconds: 0, sabotageCooldownSeconds: 0, emergencyCooldownSeconds: 0 },
};

test("a kill needs an impostor, the cooldown and the same place", () => {
  const { impostors, crew, wait } = startRound({ players: 10 });
  const [impostor, partner] = impostors;
  crew[1].walkTo("jaja");
  expect(() => impostor.kill(crew[0])).toThrow("cooldown");
  wait(seconds(30));
  expect(() => crew[0].kill(crew[2])).toThrow("not-impostor");
  expect(() => impostor.kill(crew[1])).toThrow("not-here");
  expect(() => impostor.kill(partner)).toThrow("partner");
  impostor.kill(crew[0]);
  expect(() => impostor.kill(crew[2])).toThrow("cooldown");
  expect(() => partner.kill(crew[0])).toThrow("not-here");
});

test("a kill stays secret until a meeting, except from those who were there", () => {
  const { impostor, crew } = startRound(ready);
  const [ada, bolu, chidi] = crew;
  bolu.walkTo("jaja");
  const before = bolu.view();
  impostor.kill(ada);
  expect(bolu.view()).toEqual(before);
  expect(chidi.view().here.bodies).toEqual([{ id: ada.id, name: ada.name }]);
  expect(chidi.me.sightings.at(-1)).toMatchObject({ kind: "kill", who: impostor.id, victim: ada.id });
  bolu.do("meeting");
  expect(bolu.view().roster).toContainEqual(expect.objectContaining({ id: ada.id, alive: false }));
});

test("a ghost sees the whole map, moves unseen and finishes errands", () => {
  const { impostor, crew } = startRound({ ...ready, settings: { ...ready.settings, taskBar: "live" } });
  const [ghost, bolu] = crew;
  bolu.walkTo("jaja");
  impostor.kill(ghost);
  const before = bolu.view();
  ghost.walkTo("jaja");
  expect(bolu.view()).toEqual(before);
  expect(before.spectator).toBeNull();
  expect(ghost.view().spectator.players).toContainEqual({
    id: impostor.id,
    name: impostor.name,
    location: "uba-park",
    alive: true,
  });
  expect(ghost.view().spectator.bodies).toEqual([{ location: "uba-park", name: ghost.name }]);
  ghost.doStop();
  expect(bolu.view().taskProgress.done).toBe(1);
});

test.each(["report", "meeting", "fix-sabotage"])("a ghost can't %s", (action) => {
  const { impostor, crew } = startRound(ready);
  impostor.kill(crew[0]);
  impostor.do("sabotage", { type: "lights" });
  expect(() => crew[0].do(action)).toThrow("ghost");
});

test("an ejected impostor can neither kill nor sabotage", () => {
  const { impostor, everyone, crew, wait } = startRound(ready);
  crew[0].do("meeting");
  wait(seconds(15));
  for (const voter of everyone) voter.vote(impostor);
  expect(() => impostor.kill(crew[0])).toThrow("ghost");
  expect(() => impostor.do("sabotage", { type: "lights" })).toThrow("ghost");
});
