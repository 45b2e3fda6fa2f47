import { describe, expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { deal, startRound } from "../../../testing/campus/scene.ts";

const QUICK = {
  emergencyCooldownSeconds: 0,
  discussSeconds: 0,
  killCooldownSeconds: 0,
  sabotageCooldownSeconds: 0,
  chat: "text",
};

function crewWin({ crew, impostor, everyone, host }) {
  crew[0].do("meeting");
  for (const player of everyone) player.vote(impostor);
  host.do("restart");
}

/** A second round, in which everyone has some clout. */
function withClout(settings = {}) {
  const first = startRound({ settings: QUICK });
  crewWin(first);
  first.host.do("configure", { settings });
  return deal(first);
}

function inMeeting(settings) {
  const scene = withClout(settings);
  scene.crew[0].do("meeting");
  return scene;
}

test("clout comes only from finishing and winning rounds, and is capped", () => {
  const scene = startRound({ settings: QUICK });
  const [ada] = scene.crew;
  scene.crew[1].do("meeting");
  expect(() => ada.do("spotlight", { targetId: ada.id })).toThrow("no-clout");
  for (const player of scene.everyone) player.vote(scene.impostor);
  expect([ada.me.clout, scene.impostor.me.clout, ada.me.earned.clout]).toEqual([2, 1, 2]);
  scene.host.do("restart");
  for (const _ of [1, 2]) crewWin(deal(scene));
  expect(scene.everyone.map(({ me }) => me.clout)).toEqual(Array(6).fill(3));
});

test("a round that the host ends gives none, and gives back what was spent", () => {
  const {
    crew: [ada],
    host,
  } = inMeeting();
  const before = ada.me.clout;
  ada.do("spotlight", { targetId: ada.id });
  expect(ada.me.clout).toBe(before - 1);
  host.do("end");
  expect(ada.me.clout).toBe(before);
});

describe("the spotlight", () => {
  test("lets one player speak for 15 s, with lines to do it, and lengthens the meeting by as much", () => {
    const {
      crew: [ada, bolu],
      impostor,
      audience,
      wait,
    } = inMeeting();
    const { ends, votesOpenAt } = audience().meeting;
    for (let line = 0; line < 6; line++) impostor.do("say", { line: "defend" });
    ada.do("spotlight", { targetId: impostor.id });
    expect(audience().meeting).toMatchObject({ ends: ends + seconds(15), votesOpenAt });
    impostor.do("say", { line: "defend" });
    wait(seconds(15) - 1);
    expect(() => ada.do("say", { line: "skip" })).toThrow("spotlight-on");
    expect(() => bolu.do("chat", { text: "abeg" })).toThrow("spotlight-on");
    wait(1);
    ada.do("say", { line: "skip" });
  });

  test("can't block voting", () => {
    const {
      crew: [ada],
      impostor,
      everyone,
      audience,
    } = inMeeting();
    impostor.do("spotlight", { targetId: impostor.id });
    ada.do("emote", { emote: "slam" });
    for (const player of everyone) player.vote(impostor);
    expect(audience().winner).toBe("crew");
  });

  test("is one for each player, two in all, and one at a time", () => {
    const {
      crew: [ada, bolu, chidi],
      wait,
    } = inMeeting();
    ada.do("spotlight", { targetId: bolu.id });
    expect(() => bolu.do("spotlight", { targetId: ada.id })).toThrow("spotlight-on");
    wait(seconds(15));
    expect(() => ada.do("spotlight", { targetId: chidi.id })).toThrow(/spotlight-used|no-clout/);
    expect(() => chidi.do("spotlight", { targetId: bolu.id })).toThrow("already-lit");
    bolu.do("spotlight", { targetId: ada.id });
    wait(seconds(15));
    expect(() => chidi.do("spotlight", { targetId: chidi.id })).toThrow("no-spotlights");
  });

  test("doesn't hush ghosts, nor anyone once its subject has left", () => {
    const {
      crew: [ghost, ada, bolu],
      impostor,
    } = withClout();
    impostor.kill(ghost);
    ada.do("report");
    expect(() => ada.do("spotlight", { targetId: ghost.id })).toThrow("bad-target");
    ada.do("spotlight", { targetId: bolu.id });
    ghost.do("say", { line: "skip" });
    bolu.do("leave");
    ada.do("say", { line: "skip" });
  });

  test("takes nothing off the round's clock in a fire alarm's meeting", () => {
    const { impostor, audience, wait } = withClout();
    impostor.do("sabotage", { type: "alarm" });
    wait(seconds(50));
    const { timer } = audience();
    impostor.do("spotlight", { targetId: impostor.id });
    wait(seconds(75));
    expect([audience().phase, audience().timer]).toEqual(["mission", timer + seconds(15)]);
  });

  test("can be switched off", () => {
    const { impostor } = inMeeting({ spotlight: false });
    expect(() => impostor.do("spotlight", { targetId: impostor.id })).toThrow("switched-off");
  });
});

test("emotes are for the living in a meeting, one in 6 s and five in all, and can be switched off", () => {
  const {
    crew: [ghost, ada],
    impostor,
    audience,
    wait,
    now,
  } = startRound({ settings: QUICK });
  expect(() => ada.do("emote", { emote: "sweat" })).toThrow("wrong-phase");
  impostor.kill(ghost);
  ada.do("report");
  expect(() => ghost.do("emote", { emote: "laugh" })).toThrow("ghost");
  ada.do("emote", { emote: "sweat" });
  expect(audience().meeting.emotes).toEqual([{ by: ada.id, emote: "sweat", at: now() }]);
  expect(() => ada.do("emote", { emote: "slam" })).toThrow("cooldown");
  for (const _ of [2, 3, 4, 5]) {
    wait(seconds(6));
    ada.do("emote", { emote: "slam" });
  }
  wait(seconds(6));
  expect(() => ada.do("emote", { emote: "slam" })).toThrow("no-emotes");
  expect(() => inMeeting({ emotes: false }).impostor.do("emote", { emote: "slam" })).toThrow("switched-off");
});
