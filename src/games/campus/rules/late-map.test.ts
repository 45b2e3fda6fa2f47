import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";

function killAtJaja(settings) {
  const scene = startRound({ settings: { killCooldownSeconds: 0, moveSeconds: 0, ...settings } });
  const { impostor, crew, wait } = scene;
  wait(500);
  for (const player of [impostor, crew[0]]) player.walkTo("jaja");
  impostor.kill(crew[0]);
  impostor.walkTo("uba-park");
  crew[0].walkTo("amina");
  return scene;
}

const heads = (...places) => ({ players: places.map((location) => ({ location, alive: true })), bodies: [] });

test("by default the audience gets late head-counts, with the dead counted where they fell", () => {
  const { audience, wait } = killAtJaja({});
  wait(seconds(20));
  expect(audience().spectator).toEqual(heads(...Array(6).fill("uba-park")));
  wait(seconds(2));
  expect(audience().spectator).toEqual(heads("jaja", ...Array(5).fill("uba-park")));
});

test("the count stays there through the meeting, which tells of the death but not where", () => {
  const { audience, crew, wait } = killAtJaja({ audienceDelaySeconds: 0, emergencyCooldownSeconds: 0 });
  crew[1].do("meeting");
  expect(audience().spectator.players).toHaveLength(6);
  wait(seconds(60));
  expect(audience().spectator).toEqual(heads(...Array(5).fill("uba-park")));
});

test.each([
  ["delayed", 22],
  ["live", 0],
])("a %s map shows names and bodies after %i s, and no role", (audienceMap, delay) => {
  const { audience, crew, wait } = killAtJaja({ audienceMap });
  expect(audience().spectator.bodies).toHaveLength(delay ? 0 : 1);
  wait(seconds(delay));
  const { spectator, roster } = audience();
  expect(spectator.bodies).toEqual([{ location: "jaja", name: crew[0].name }]);
  expect(spectator.players).toContainEqual({
    id: crew[0].id,
    name: crew[0].name,
    location: "jaja",
    alive: false,
  });
  expect(JSON.stringify([spectator, roster])).not.toMatch(/role|impostor/);
});
