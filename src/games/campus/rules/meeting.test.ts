import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";

test("a body is reported where it lies, and afterwards all gather with the bodies cleared", () => {
  const { impostor, crew, wait, audience } = startRound({ players: 10 });
  const [ada, bolu] = crew;
  for (const player of [impostor, ada]) player.walkTo("jaja");
  wait(seconds(30));
  impostor.kill(ada);
  impostor.do("sabotage", { type: "comms" });
  expect(() => bolu.do("report")).toThrow("no-body");
  bolu.walkTo("jaja");
  bolu.do("report");
  expect(audience()).toMatchObject({
    phase: "meeting",
    sabotage: null,
    meeting: { caller: bolu.name, revealed: [ada.id] },
  });
  expect(() => bolu.do("move", { location: "mariere" })).toThrow("wrong-phase");
  wait(seconds(60));
  expect(bolu.me.location).toBe("uba-park");
  expect(ada.view()).toMatchObject({ phase: "mission", meeting: null, spectator: { bodies: [] } });
});

test("an emergency call has a cooldown and a limit", () => {
  const { crew, wait } = startRound();
  expect(() => crew[0].do("meeting")).toThrow("cooldown");
  wait(seconds(15));
  crew[0].do("meeting");
  wait(seconds(60));
  expect(() => crew[1].do("meeting")).toThrow("cooldown");
  wait(seconds(15));
  expect(() => crew[0].do("meeting")).toThrow("no-emergencies");
});

test("a meeting with no death only pauses the clock and the cooldowns", () => {
  const { impostor, crew, wait, now } = startRound({ players: 10 });
  wait(seconds(20));
  crew[0].do("meeting");
  wait(seconds(60));
  expect(impostor.me).toMatchObject({
    killReadyAt: now() + seconds(10),
    sabotageReadyAt: now() + seconds(5),
  });
  expect(impostor.view().timer).toBe(now() + seconds(460));
});

test("a meeting that reveals a death starts every impostor's cooldowns again", () => {
  const { impostors, crew, wait, now } = startRound({ players: 10 });
  wait(seconds(40));
  impostors[0].kill(crew[0]);
  crew[1].do("meeting");
  wait(seconds(60));
  expect(impostors[1].me).toMatchObject({
    killReadyAt: now() + seconds(30),
    sabotageReadyAt: now() + seconds(25),
  });
});

function alarmAsTimeRunsOut() {
  const scene = startRound({ settings: { roundSeconds: 60, sabotageCooldownSeconds: 0 } });
  scene.impostor.do("sabotage", { type: "alarm" });
  scene.wait(seconds(100));
  return scene;
}

test("the clock runs through an alarm's meeting, but doesn't end the round until it closes", () => {
  const { audience, wait } = alarmAsTimeRunsOut();
  expect(audience()).toMatchObject({ phase: "meeting", timer: seconds(60) });
  wait(seconds(10));
  expect(audience()).toMatchObject({ phase: "results", endReason: "time" });
});

test("ejecting the last impostor in that meeting still wins it", () => {
  const { audience, everyone, impostor } = alarmAsTimeRunsOut();
  for (const voter of everyone) voter.vote(impostor);
  expect(audience().winner).toBe("crew");
});
