import { expect, test } from "vitest";
import { openLobby, startRound } from "../../../testing/campus/scene.ts";

test("a change of settings keeps the rest", () => {
  const { host } = openLobby({ settings: { roundSeconds: 100 } });
  host.do("configure", { settings: { chat: "text" }, campus: "ui" });
  expect(host.view()).toMatchObject({
    settings: { roundSeconds: 100, chat: "text", moveSeconds: 2 },
    campus: { id: "ui" },
  });
});

test("discussion shrinks with a short meeting, and can't be set to fill one", () => {
  const { host } = openLobby();
  const discussion = (settings) => {
    host.do("configure", { settings });
    return host.view().settings.discussSeconds;
  };
  expect(discussion({ meetingSeconds: 3 })).toBe(1);
  expect(discussion({ meetingSeconds: 60 })).toBe(15);
  expect(discussion({ discussSeconds: 59 })).toBe(59);
  expect(() => discussion({ discussSeconds: 60 })).toThrow("bad-input");
  expect(discussion({ meetingSeconds: 20 })).toBe(15);
});

test("settings and bots wait for the lobby, and Play again for the results", () => {
  const { host } = startRound();
  for (const action of ["configure", "add-bot", "start", "restart"]) {
    expect(() => host.do(action, { settings: {} })).toThrow("wrong-phase");
  }
});

test("ending a round scores nothing", () => {
  const { host } = startRound();
  host.do("end");
  expect(host.view()).toMatchObject({
    phase: "lobby",
    winner: null,
    score: { crew: 0, impostor: 0, wins: {} },
  });
});

test("no secret carries over into the next round", () => {
  const { host, impostor, crew, wait } = startRound({ settings: { killCooldownSeconds: 0 } });
  const fresh = crew[0].me;
  impostor.kill(crew[0]);
  wait(480_000);
  host.do("restart");
  const lobby = crew[0].view();
  expect(lobby.me).toMatchObject({ role: null, alive: true, tasks: [], sightings: [], partners: [] });
  expect(lobby.roster.filter((entry) => "role" in entry || !entry.alive)).toEqual([]);
  host.do("start");
  expect(crew[0].me.sightings).toEqual(fresh.sightings);
  expect(crew[0].me.tasks).toHaveLength(3);
});
