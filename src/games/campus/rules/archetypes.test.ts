import { describe, expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { openLobby, startRound } from "../../../testing/campus/scene.ts";

const settings = {
  moveSeconds: 0,
  taskSeconds: 0,
  emergencyCooldownSeconds: 0,
  killCooldownSeconds: 0,
  discussSeconds: 0,
};
const notes = (player) =>
  player.me.sightings.filter(({ kind }) => kind === "pair").map(({ nextDoor }) => nextDoor);
const lineOf = (view, player) => view.meeting.report.find(({ id }) => id === player.id);

test("one is picked in the lobby, is nobody else's business, and can be put back", () => {
  const {
    everyone: [ada, bolu],
    audience,
  } = openLobby();
  const before = [bolu.view(), audience()];
  ada.do("archetype", { archetype: "silent" });
  expect([ada.me.archetype, [bolu.view(), audience()]]).toEqual(["silent", before]);
  expect(() => ada.do("archetype", { archetype: "king" })).toThrow("bad-input");
  ada.do("start");
  expect(() => ada.do("archetype", { archetype: null })).toThrow("wrong-phase");
  ada.do("end");
  ada.do("archetype", { archetype: null });
  expect(ada.me.archetype).toBeNull();
});

test("switched off, nobody has one and there is no report", () => {
  const { host, audience } = openLobby({ settings });
  host.do("archetype", { archetype: "detective" });
  host.do("configure", { settings: { archetypes: false } });
  expect(() => host.do("archetype", { archetype: "silent" })).toThrow("switched-off");
  host.do("start");
  host.do("meeting");
  expect([host.me.archetype, audience().meeting.report]).toEqual([null, []]);
});

describe("a Detective", () => {
  const cast = () =>
    startRound({ players: 6, settings, archetypes: { impostor: "detective", crew: ["detective"] } });

  test("of either side hears once of two who stay alone together, and who only from next door", () => {
    const {
      impostor,
      crew: [detective, ada, bolu, other],
      wait,
    } = cast();
    impostor.walkTo("fagunwa");
    for (const player of [ada, bolu]) player.walkTo("amina");
    wait(seconds(6) - 1);
    expect(notes(detective)).toEqual([]);
    wait(seconds(30));
    expect([notes(detective), notes(other)]).toEqual([[null], []]);
    expect(notes(impostor)).toEqual([{ who: [ada.id, bolu.id].sort(), at: "amina" }]);
  });

  test("hears no names in a Lights Out", () => {
    const {
      impostor,
      crew: [, ada, bolu],
      wait,
    } = cast();
    impostor.walkTo("fagunwa");
    wait(seconds(25));
    impostor.do("sabotage", { type: "lights" });
    for (const player of [ada, bolu]) player.walkTo("amina");
    wait(seconds(10));
    expect(notes(impostor)).toEqual([null]);
  });

  test("hears nothing of three, of two who part in time, or of a pair that they are in", () => {
    const {
      impostor,
      crew: [detective, ada, bolu],
      wait,
    } = cast();
    for (const player of [impostor, ada, bolu]) player.walkTo("amina");
    wait(seconds(15));
    impostor.walkTo("jaja");
    wait(seconds(5));
    ada.walkTo("moremi");
    detective.walkTo("amina");
    const others = notes(detective).length;
    wait(seconds(15));
    expect([others, notes(detective).length <= 1, notes(impostor).length - notes(detective).length]).toEqual([
      0,
      true,
      1,
    ]);
  });
});

describe("the report", () => {
  test("has places and work, faked too, since everyone last set out, and leaves out the Silent", () => {
    const {
      impostor,
      crew: [silent, ada, bolu, chidi],
      everyone,
      audience,
    } = startRound({ settings, archetypes: { crew: ["silent"] } });
    ada.walkTo("amina");
    for (const player of [impostor, impostor, impostor, bolu, chidi]) player.doStop();
    bolu.do("meeting");
    expect(lineOf(audience(), ada)).toEqual({ id: ada.id, places: 2, work: "little" });
    expect([impostor, bolu, silent].map((player) => lineOf(audience(), player)?.work)).toEqual([
      "much",
      "some",
      undefined,
    ]);
    for (const player of everyone) player.vote("skip");
    ada.do("meeting");
    expect(lineOf(audience(), ada)).toEqual({ id: ada.id, places: 0, work: "some" });
  });

  test("is too coarse to set against the task bar: a stop faked reads the same as one done", () => {
    const afterAStopBy = (who) => {
      const { impostor, crew, audience } = startRound({ settings });
      (who === "impostor" ? impostor : crew[0]).doStop();
      crew[1].doStop();
      crew[1].do("meeting");
      return audience().meeting.report.map(({ work }) => work);
    };
    expect(afterAStopBy("impostor")).toEqual(afterAStopBy("crew"));
  });

  test.each(["impostor", "crew"])("can be forged once a round by a Puppeteer who is %s", (role) => {
    const scene = startRound({ settings, archetypes: { impostor: "puppeteer", crew: ["puppeteer"] } });
    const {
      everyone,
      audience,
      crew: [, ada, bolu],
    } = scene;
    const forger = role === "crew" ? scene.crew[0] : scene.impostor;
    expect(() => ada.do("forge", { targetId: ada.id, look: "busy" })).toThrow("not-puppeteer");
    for (const player of [ada, ada, bolu]) player.doStop();
    forger.do("forge", { targetId: ada.id, look: "prowling" });
    forger.do("forge", { targetId: forger.id, look: "busy" });
    ada.do("meeting");
    expect([lineOf(audience(), forger).work, lineOf(audience(), ada).work]).toEqual(["much", "much"]);
    for (const player of everyone) player.vote("skip");
    expect(() => forger.do("forge", { targetId: ada.id, look: "prowling" })).toThrow("already-forged");
  });

  test("a forgery about someone who turns out dead tells nothing beforehand, and is handed back", () => {
    const {
      impostor,
      crew: [forger, ada, bolu],
    } = startRound({ settings, archetypes: { crew: ["puppeteer"] } });
    forger.walkTo("jaja");
    impostor.kill(ada);
    forger.do("forge", { targetId: ada.id, look: "prowling" });
    bolu.do("report");
    expect(forger.me.forgery).toBe("unused");
  });
});
