import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { openLobby } from "../../../testing/campus/scene.ts";

test("predictions are open in the lobby and for 90 s, with one voice each, and start afresh", () => {
  const { host, predict, wait, audience } = openLobby();
  predict("ada", "crew");
  predict("bolu", "crew");
  host.do("start");
  wait(seconds(90) - 1);
  predict("ada", "impostor");
  expect(audience().predictions).toMatchObject({ crew: 1, impostor: 1, total: 2 });
  wait(1);
  expect(() => predict("ada", "crew")).toThrow("predictions-closed");
  host.do("end");
  predict("bolu", "impostor");
  expect(audience().predictions).toEqual({ crew: 0, impostor: 1, total: 1, closesAt: null });
});

test("they close when a short round ends", () => {
  const { host, predict, wait } = openLobby({ settings: { roundSeconds: 10 } });
  host.do("start");
  wait(seconds(10));
  expect(() => predict("ada", "impostor")).toThrow("predictions-closed");
});

test("a busy crowd reaches the players once in five seconds", () => {
  const { host, predict, wait } = openLobby();
  const before = host.view();
  for (let count = 0; count < 49; count++) {
    predict("ada", count % 2 ? "impostor" : "crew");
    wait(100);
  }
  expect(host.view()).toEqual(before);
  wait(100);
  expect(host.view().predictions).toMatchObject({ crew: 1, total: 1 });
});
