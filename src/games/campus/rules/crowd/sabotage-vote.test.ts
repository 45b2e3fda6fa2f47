import { expect, test } from "vitest";
import { seconds } from "../../../../engine/time.ts";
import { startRound } from "../../../../testing/campus/scene.ts";

const settings = { chatSabotage: true, sabotageCooldownSeconds: 0, emergencyCooldownSeconds: 0 };

test("chat has 30 s and the stream's delay to pick, and the impostor's own wish counts for nothing", () => {
  const { impostor, crew, chat, wait, audience } = startRound({ settings });
  expect(() => chat("ada", "sabotage", { type: "comms" })).toThrow("no-sabotage-vote");
  expect(() => crew[0].do("sabotage")).toThrow("not-impostor");
  impostor.do("sabotage", { type: "lights" });
  expect(() => impostor.do("sabotage")).toThrow("sabotage-active");
  expect(crew[0].view().sabotageVote).toMatchObject({ closesAt: seconds(30), ends: seconds(38) });
  chat("ada", "sabotage", { type: "alarm" });
  wait(seconds(38) - 1);
  chat("ada", "sabotage", { type: "comms" });
  expect(audience()).toMatchObject({ sabotage: null, crowd: { sabotageVotes: { alarm: 0, comms: 1 } } });
  wait(1);
  expect(audience()).toMatchObject({ sabotage: { type: "comms" }, sabotageVote: null });

  wait(seconds(40));
  impostor.do("sabotage");
  expect(() => chat("ada", "sabotage", { type: "comms" })).toThrow("same-sabotage");
  chat("ada", "sabotage", { type: "lights" });
  expect(audience().crowd.sabotageVotes).toEqual({ lights: 1 });
});

test("the dice settle a tie among the tied, and silence among all", () => {
  const outcomes = (votes) => {
    const picked = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const { impostor, chat, wait, audience } = startRound({ settings, seed: String(seed) });
      impostor.do("sabotage");
      for (const [viewer, type] of votes.entries()) chat(String(viewer), "sabotage", { type });
      wait(seconds(38));
      picked.add(audience().sabotage.type);
    }
    return [...picked].sort();
  };
  expect(outcomes(["lights", "alarm", "comms", "alarm", "lights"])).toEqual(["alarm", "lights"]);
  expect(outcomes([])).toEqual(["alarm", "comms", "lights", "lockdown"]);
});

test("nobody is shown who triggered it, not a partner and not the replay", () => {
  const seenWhenAskedBy = (index) => {
    const { impostors, everyone, wait, audience, replay } = startRound({
      players: 13,
      settings: { ...settings, roundSeconds: 60 },
    });
    impostors[index].do("sabotage");
    wait(seconds(1));
    const during = [audience(), ...everyone.map((player) => player.view())];
    wait(seconds(60));
    return [during, audience(), replay()];
  };
  expect(seenWhenAskedBy(0)).toEqual(seenWhenAskedBy(1));
});

test("a meeting calls the vote off", () => {
  const { impostor, crew, chat, wait, audience } = startRound({ settings });
  impostor.do("sabotage");
  crew[0].do("meeting");
  expect(() => chat("ada", "sabotage", { type: "comms" })).toThrow("no-sabotage-vote");
  wait(seconds(100));
  expect(audience()).toMatchObject({ phase: "mission", sabotage: null, sabotageVote: null });
});

test("without the setting a sabotage needs its type", () => {
  const { impostor } = startRound({ settings: { sabotageCooldownSeconds: 0 } });
  expect(() => impostor.do("sabotage")).toThrow("bad-input");
});
