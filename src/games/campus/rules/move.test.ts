import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";

test("a move follows a link, and the next must wait", () => {
  const { host, wait } = startRound();
  for (const location of ["amina", "uba-park", "constructor"])
    expect(() => host.do("move", { location })).toThrow("not-linked");
  host.do("move", { location: "jaja" });
  expect(() => host.do("move", { location: "mariere" })).toThrow("cooldown");
  wait(seconds(2));
  host.do("move", { location: "mariere" });
  expect(host.me.location).toBe("mariere");
});

test("players see only who is at their own place, and keep a timed list of it", () => {
  const { everyone, wait } = startRound();
  const [ada, bolu, chidi] = everyone;
  ada.walkTo("jaja");
  wait(seconds(5));
  bolu.walkTo("mariere");
  expect(ada.view().here.players).toEqual([]);
  expect(ada.me.sightings).toEqual([
    { second: 0, place: "uba-park", kind: "gathered" },
    { second: 0, place: "jaja", kind: "arrived", with: [], bodies: [] },
    { second: 5, place: "jaja", kind: "came", who: bolu.id, from: "uba-park" },
    { second: 7, place: "jaja", kind: "left", who: bolu.id, to: "mariere" },
  ]);
  expect(chidi.me.sightings.map(({ to }) => to)).toEqual([undefined, "jaja", "jaja"]);
});

test("endless pacing can't grow a list of sightings for ever, and a kill is still kept", () => {
  const { impostor, crew } = startRound({ settings: { moveSeconds: 0, killCooldownSeconds: 0 } });
  for (let count = 0; count < 600; count++)
    for (const location of ["jaja", "uba-park"]) crew[0].do("move", { location });
  impostor.kill(crew[0]);
  expect(crew[1].me.sightings).toHaveLength(1001);
  expect(crew[1].me.sightings.at(-1).kind).toBe("kill");
});
