import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";

const settings = {
  taskBar: "live",
  tasksPerPlayer: 1,
  stopsPerTask: 2,
  killCooldownSeconds: 0,
  emergencyCooldownSeconds: 0,
};

test("a leaver is out, the total stands, and a bot finishes their errands", () => {
  const { crew, audience, wait } = startRound({ settings });
  crew[0].do("leave");
  expect(audience().roster).toContainEqual(
    expect.objectContaining({ id: crew[0].id, alive: false, out: "left" }),
  );
  expect(audience().taskProgress).toEqual({ done: 0, total: 10 });
  wait(seconds(70));
  expect(audience().taskProgress).toEqual({ done: 2, total: 10 });
});

test("the last impostor's leaving ends the round, in a meeting too", () => {
  const { impostor, crew, audience } = startRound({ settings });
  crew[0].do("meeting");
  impostor.do("leave");
  expect(audience()).toMatchObject({ winner: "crew", meeting: null });
});

test("a kicked impostor plays on as a bot, and the seat is freed in the lobby", () => {
  const { host, impostors, crew, audience, wait } = startRound({ players: 8, settings });
  const kicked = impostors.find((player) => player !== host);
  host.do("kick", { targetId: kicked.id });
  expect(audience().roster).toContainEqual(
    expect.objectContaining({ id: kicked.id, alive: true, isBot: true }),
  );
  crew[0].do("meeting");
  wait(seconds(58));
  expect(audience().meeting.voted).toEqual([kicked.id]);
  host.do("end");
  expect(audience().roster).toHaveLength(7);
});

test("a bot does an away player's errands until they return", () => {
  const { crew, wait, audience } = startRound({ settings: { ...settings, stopsPerTask: 8 } });
  crew[0].goAway();
  wait(seconds(40));
  crew[0].comeBack();
  const { taskProgress } = audience();
  expect(taskProgress.done).toBeGreaterThan(0);
  wait(seconds(30));
  expect([audience().taskProgress, crew[0].me.autopilot]).toEqual([taskProgress, false]);
});

test("that bot neither kills, sabotages, speaks nor votes", () => {
  const { impostor, crew, wait, audience } = startRound({
    settings: { ...settings, stopsPerTask: 8, tasksPerPlayer: 8 },
  });
  impostor.goAway();
  for (const [index, player] of crew.entries()) player.walkTo(audience().locations[index].id);
  wait(seconds(60));
  expect(impostor.me.tasks.some(({ stop }) => stop > 1)).toBe(true);
  expect(audience().feed).toHaveLength(1);
  crew[0].do("meeting");
  wait(seconds(59));
  expect(audience().meeting).toMatchObject({ revealed: [], voted: [], chat: [] });
});

test("an idle tab is nudged in private, then a bot steps in after 90 s of play, until they act", () => {
  const { crew, wait, now, audience } = startRound({ settings });
  const [idler, caller] = crew;
  wait(seconds(70));
  caller.do("meeting");
  wait(seconds(60 + 4));
  expect(idler.me).toMatchObject({ autopilotAt: null, autopilot: false });
  wait(seconds(1));
  expect(idler.me).toMatchObject({ autopilotAt: now() + seconds(15), autopilot: false });
  wait(seconds(15));
  expect([idler.me.autopilot, caller.me.autopilot]).toEqual([true, false]);
  expect(audience().roster.some(({ away }) => away)).toBe(false);
  idler.do("resume");
  expect(idler.me).toMatchObject({ autopilotAt: null, autopilot: false });
});

test("someone with no errands left is never nudged", () => {
  const { crew, wait } = startRound({ settings: { ...settings, tasksPerPlayer: 1 } });
  crew[0].doErrands();
  wait(seconds(80));
  expect(crew[0].me).toMatchObject({ autopilotAt: null, autopilot: false });
});

test("someone who is killed and then leaves stays killed, and can come back under their name", () => {
  const { impostor, crew, join, audience } = startRound({ settings });
  impostor.kill(crew[0]);
  crew[1].do("report");
  crew[0].do("leave");
  join(crew[0].name);
  expect(JSON.stringify(audience())).not.toContain("killedBy");
  impostor.do("leave");
  expect(audience().roster).toContainEqual(
    expect.objectContaining({ id: crew[0].id, out: "killed", left: true, killedBy: impostor.id }),
  );
});
