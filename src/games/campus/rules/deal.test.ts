import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { openLobby, startRound } from "../../../testing/campus/scene.ts";

test("a round needs five", () => {
  const { host } = openLobby({ players: 4 });
  expect(() => host.do("start")).toThrow("too-few-players");
});

test.each([
  [5, "auto", 1],
  [6, "auto", 1],
  [7, "auto", 2],
  [12, "auto", 2],
  [13, "auto", 3],
  [20, "auto", 3],
  [6, 3, 2],
  [7, 3, 3],
  [20, 1, 1],
])("%i players with impostors at %s get %i", (players, impostors, count) => {
  expect(startRound({ players, settings: { impostors } }).impostors).toHaveLength(count);
});

test("everyone starts at the gathering place, and only impostors know each other", () => {
  const { impostors, crew } = startRound({ players: 10, campus: "oau" });
  const [first, second] = impostors;
  expect(first.me).toMatchObject({
    partners: [{ id: second.id, name: second.name }],
    killReadyAt: seconds(30),
  });
  for (const { me } of crew)
    expect(me).toMatchObject({ location: "motion-ground", partners: [], killReadyAt: 0 });
});

test("last round's impostor is less likely to be it again, but can be, and so can the host", () => {
  const { host, everyone } = openLobby();
  const picks = Array.from({ length: 1500 }, () => {
    host.do("start");
    const impostor = everyone.find(({ me }) => me.role === "impostor");
    host.do("end");
    return impostor;
  });
  const share = (test) => picks.filter(test).length / picks.length;
  expect(share((pick, round) => pick === picks[round - 1])).toBeGreaterThan(0.03);
  expect(share((pick, round) => pick === picks[round - 1])).toBeLessThan(0.09);
  expect(share((pick) => pick === host)).toBeCloseTo(1 / 6, 1);
});
