import { expect, test } from "vitest";
import { seconds } from "../../../../engine/time.ts";
import { deal, openLobby, startRound } from "../../../../testing/campus/scene.ts";

const AT_ONCE = { emergencyCooldownSeconds: 0, killCooldownSeconds: 0, discussSeconds: 0 };
const votesIn = (list) => list.map(({ seat, votes }) => [seat, votes]);

test.each([8, 0, 20])(
  "predictions are open in the lobby, and for the 90 s shown and %d more, with one voice each",
  (streamDelaySeconds) => {
    const { host, predict, chat, wait, audience } = openLobby({ settings: { streamDelaySeconds } });
    predict("ada", "crew");
    predict("bolu", "crew");
    expect(() => chat("ada", "suspect", { seat: 1 })).toThrow("wrong-phase");
    host.do("start");
    chat("ada", "suspect", { seat: 1 });
    chat("bolu", "suspect", { seat: 3 });
    wait(seconds(90 + streamDelaySeconds) - 1);
    predict("ada", "impostor");
    chat("ada", "suspect", { targetId: "p3" });
    chat("chidi", "suspect", { seat: 2 });
    expect(audience().predictions).toMatchObject({ crew: 1, impostor: 1, total: 2, closesAt: seconds(90) });
    expect(audience().predictions.suspects).toEqual([
      { seat: 3, name: "Player C", votes: 2 },
      { seat: 2, name: "Player B", votes: 1 },
    ]);
    wait(1);
    expect(() => predict("ada", "crew")).toThrow("predictions-closed");
    expect(() => chat("ada", "suspect", { seat: 1 })).toThrow("predictions-closed");
    host.do("end");
    predict("bolu", "impostor");
    expect(audience().predictions).toEqual({
      crew: 0,
      impostor: 1,
      total: 1,
      closesAt: null,
      suspects: [],
      sus: [],
    });
  },
);

test("once an impostor is unmasked nobody can name another, though the winner is still open", () => {
  const { impostor, crew, everyone, chat, audience } = startRound({ players: 10, settings: AT_ONCE });
  chat("ada", "suspect", { seat: impostor.seat, stake: 50 });
  crew[0].do("meeting");
  for (const player of everyone) player.vote(impostor);
  expect(() => chat("ada", "suspect", { seat: crew[0].seat })).toThrow("predictions-closed");
  expect(audience().crowd.suspectsCloseAt).toBeNull();
  chat("ada", "prediction", { prediction: "crew" });
});

test("someone who lies dead can be named until the death is public", () => {
  const { impostor, crew, chat } = startRound({ settings: AT_ONCE });
  impostor.kill(crew[0]);
  chat("ada", "suspect", { seat: crew[0].seat });
  crew[1].do("report");
  for (const action of ["suspect", "sus"]) {
    expect(() => chat("bolu", action, { seat: crew[0].seat })).toThrow("bad-target");
    expect(() => chat("bolu", action, { seat: 7 })).toThrow("no-such-player");
    expect(() => chat("bolu", action, {})).toThrow("bad-input");
  }
});

test("sus is for one meeting, casts no vote, and ends with the verdict", () => {
  const { host, crew, chat, wait, audience } = deal(openLobby({ settings: AT_ONCE }));
  expect(() => chat("ada", "sus", { seat: 2 })).toThrow("wrong-phase");
  crew[0].do("meeting");
  const before = host.view();
  for (const [by, seat] of [
    ["ada", 2],
    ["bolu", 2],
    ["chidi", 2],
    ["ada", 4],
  ])
    chat(by, "sus", { seat });
  expect(audience().crowd.susClosesAt).toBe(seconds(52));
  wait(seconds(60) - 1);
  chat("dayo", "sus", { seat: 2 });
  expect(votesIn(audience().predictions.sus)).toEqual([
    [2, 3],
    [4, 1],
  ]);
  expect(host.view()).toEqual(before);
  wait(1);
  expect(audience().verdict).toMatchObject({ tally: [], ejectedId: null });
  expect(() => chat("efe", "sus", { seat: 2 })).toThrow("wrong-phase");
  crew[1].do("meeting");
  chat("bolu", "sus", { seat: 5 });
  expect(votesIn(audience().predictions.sus)).toEqual([[5, 1]]);
});

test("the watch page's voices have a limit that chat's don't share", () => {
  const { predict, chat } = openLobby();
  for (let viewer = 0; viewer < 5000; viewer++) predict(`viewer ${viewer}`, "crew");
  expect(() => predict("one more", "crew")).toThrow("predictions-full");
  predict("viewer 0", "impostor");
  chat("in chat", "prediction", { prediction: "crew" });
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

test("a stake can't be moved off a suspect who is out, though a free guess can", () => {
  const { impostor, crew, chat } = startRound({ settings: AT_ONCE });
  chat("staked", "suspect", { seat: crew[0].seat, stake: 100 });
  chat("free", "suspect", { seat: crew[0].seat });
  impostor.kill(crew[0]);
  chat("staked", "suspect", { seat: crew[0].seat, stake: 90 });
  crew[1].do("report");
  expect(() => chat("staked", "suspect", { seat: impostor.seat })).toThrow("stake-decided");
  chat("free", "suspect", { seat: impostor.seat });
});
