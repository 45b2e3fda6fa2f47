import { expect, test } from "vitest";
import { seconds } from "../../../../engine/time.ts";
import { startRound } from "../../../../testing/campus/scene.ts";
import { gainOf } from "../../audience/points.ts";

function streamedRound(players = 10) {
  const settings = { emergencyCooldownSeconds: 0, discussSeconds: 0, roundSeconds: 100 };
  const scene = startRound({ players, settings });
  scene.hear("points-board", { board: "a board", leaders: [] });
  const tickets = () => [...scene.room.parcels.values()].flat();
  const gains = () => Object.fromEntries(tickets().map((ticket) => [ticket[0], gainOf(100, ticket)]));
  return { ...scene, gains };
}

test("only an impostor who survives pays, at the odds, and a stake is cut to what its viewer has", () => {
  const {
    impostors: [caught, survivor],
    crew,
    everyone,
    chat,
    hear,
    wait,
    audience,
    gains,
  } = streamedRound();
  chat("survivor", "suspect", { seat: survivor.seat });
  chat("survivor, staked", "suspect", { seat: survivor.seat, stake: 50 });
  chat("caught, staked", "suspect", { seat: caught.seat, stake: 50 });
  chat("crew", "suspect", { seat: crew[0].seat });
  chat("crew, staked", "suspect", { seat: crew[0].seat, stake: 30 });
  chat("winner, staked", "prediction", { prediction: "impostor", stake: 10_000 });
  chat("wrong twice", "suspect", { seat: crew[0].seat, stake: 80 });
  chat("wrong twice", "prediction", { prediction: "crew", stake: 80 });
  chat("took it back", "suspect", { seat: crew[0].seat, stake: 80 });
  chat("took it back", "suspect", { seat: crew[1].seat });
  chat("banned", "suspect", { seat: survivor.seat });
  hear("viewer-banned", { viewer: "banned", name: null });
  crew[0].do("meeting");
  for (const player of everyone) player.vote(caught);
  expect(gains()).toEqual({});
  wait(seconds(100));

  expect(audience().crowd).toMatchObject({ odds: 4, payout: { spotted: 2, called: 1 } });
  expect(gains()).toEqual({
    survivor: 100,
    "survivor, staked": 100 + 4 * 50,
    "caught, staked": 0,
    "crew, staked": -30,
    "winner, staked": 20 + 100,
    "wrong twice": -100,
  });
});

test("a round that the host ends pays nothing, and says whose stakes stand", () => {
  const { host, chat, audience, gains } = streamedRound();
  chat("ada", "suspect", { seat: 1, stake: 50 });
  chat("ada", "prediction", { prediction: "crew", stake: 50 });
  chat("bolu", "suspect", { seat: 2 });
  host.do("end");
  expect(gains()).toEqual({});
  expect(audience().crowd).toMatchObject({ refunded: 1, payout: null });
});

test("nor does one that ends because its last person leaves", () => {
  const seed = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"].find((seed) => {
    const { host, impostor } = startRound({ players: 1, bots: 4, seed });
    return host === impostor;
  });
  const { host, chat, hear, room } = startRound({ players: 1, bots: 4, seed });
  hear("points-board", { board: "a board", leaders: [] });
  chat("ada", "prediction", { prediction: "impostor", stake: 50 });
  host.do("leave");
  expect(room.state.play.stage.phase).toBe("results");
  expect(room.state.effects.pending).toEqual([]);
});

test.each([
  [["another board"], [], 1],
  [[null], [], 1],
  [[null, "another board", "a board"], ["a board"], 0],
])(
  "stakes are settled only on the board that they were made on, here through %j",
  (boards, paid, refunded) => {
    const { chat, hear, wait, room, audience } = streamedRound();
    chat("ada", "prediction", { prediction: "crew", stake: 50 });
    for (const board of boards) hear("points-board", { board, leaders: [] });
    wait(seconds(100));
    expect(room.state.effects.pending.map(({ payload }) => payload.board)).toEqual(paid);
    expect(audience().crowd.refunded).toBe(refunded);
  },
);

test("a stake made when the room played for no points costs nothing when it gains a board", () => {
  const { chat, hear, wait, room } = startRound({ settings: { roundSeconds: 100 } });
  chat("ada", "prediction", { prediction: "crew", stake: 50 });
  hear("points-board", { board: "a board", leaders: [] });
  wait(seconds(100));
  expect(room.state.effects.pending).toEqual([]);
});
