import { expect, test, vi } from "vitest";
import { seconds } from "../../../../engine/time.ts";
import { post } from "../../../../testing/api-client.ts";
import { goOnAir } from "../../../../testing/campus/on-air.ts";
import { ask, statusOf } from "../../../../testing/campus/stream.ts";
import { Ledger } from "./ledger.ts";
import { channelBoard } from "./streams.ts";

const VIEWERS = Array.from({ length: 200 }, (_, index) => `Viewer${index}`);

const balances = ({ store, clock }) =>
  Promise.all(
    VIEWERS.map((name) =>
      new Ledger({ store, clock }).pointsOf(channelBoard("catinlens"), `twitch:id-${name}`),
    ),
  );

/** Viewer n stakes n on the impostors, who win on the clock. */
async function stakedRound() {
  const air = await goOnAir({ roundSeconds: 20 });
  await air.deal();
  await air.say(...VIEWERS.map((name, index) => [name, `!impostor ${index} points`]));
  return air;
}

const PAID_ONCE = VIEWERS.map((_, index) => 100 + 20 + Math.min(100, index));

test.each([
  ["before anything is paid", 0, false],
  ["with half paid", 32, false],
  ["just after a page is written", 32, true],
  ["when all is paid, and the room hasn't heard", 63, true],
])("points are settled once if the server goes down %s", async (_, pages, written) => {
  const { server, host, audience } = await stakedRound();
  const swap = server.store.swapRecords.bind(server.store);
  let left = pages;
  vi.spyOn(server.store, "swapRecords").mockImplementation(async (changes) => {
    if (left-- > 0) return swap(changes);
    if (written && left === -1) await swap(changes);
    throw new Error("The disk is gone.");
  });
  await server.clock.advance(seconds(19.5));
  await expect.poll(() => server.faults.splice(0).length).toBe(1);
  // Play again clears the round's picks, which must not matter.
  await host.do("restart");
  await server.stop();
  await server.start();
  await expect
    .poll(async () => (await audience()).crowd.leaders.map(({ points }) => points))
    .toEqual(Array(10).fill(220));
  expect(await balances(server)).toEqual(PAID_ONCE);
});

test("stakes survive a restart in mid-round", async () => {
  const { server, audience } = await stakedRound();
  await server.stop();
  await server.start();
  await server.clock.advance(seconds(21));
  await expect.poll(async () => (await audience()).crowd.payout.winners.length).toBe(8);
  expect(await balances(server)).toEqual(PAID_ONCE);
});

test("an abandoned round leaves every stake with its viewer, and none rides on the next", async () => {
  const { server, host, audience, deal, say } = await stakedRound();
  await host.do("end");
  expect((await audience()).crowd.refunded).toBe(199);
  await deal();
  await say(["Kemi", "!impostor"]);
  await server.clock.advance(seconds(21));
  await expect.poll(async () => (await audience()).crowd.leaders).toEqual([{ name: "Kemi", points: 120 }]);
  expect(await balances(server)).toEqual(VIEWERS.map(() => 100));
});

test("a viewer on the watch page plays for the same board, under a nickname that follows their device", async () => {
  const { server, host, audience, deal } = await goOnAir({ roundSeconds: 20 });
  const enter = async (code) => {
    const { audienceId } = (await post(server.url, "audience", { code, deviceId: "a phone" })).body;
    return { code, audienceId };
  };
  const seat = await enter(host.code);
  const { impostor } = await deal();
  await post(server.url, "action", {
    ...seat,
    action: "audience-suspect",
    payload: { seat: impostor.seat, stake: 10, name: "Typed" },
  });
  await server.clock.advance(seconds(21));
  const winner = { name: expect.stringMatching(/^\w+ [\w-]+ \d\d$/), points: 100 + 100 + 5 * 10 };
  await expect.poll(async () => (await audience()).crowd.leaders).toEqual([winner]);

  const { leaders } = (await audience()).crowd;
  const { body: next } = await post(server.url, "create", {
    displayName: "Ada",
    settings: { twitchChannel: "catinlens" },
  });
  await statusOf({ url: server.url, credentials: next });
  const own = await ask(server.url, "stream/points", await enter(next.code));
  expect([own.body]).toEqual(leaders);
});
