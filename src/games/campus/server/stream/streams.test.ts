import { expect, test } from "vitest";
import { minutes } from "../../../../engine/time.ts";
import { ApiPlayer, post } from "../../../../testing/api-client.ts";
import { mockTwitch } from "../../../../testing/campus/on-air.ts";
import { ask, CHANNEL, chatIn, statusOf, streamer } from "../../../../testing/campus/stream.ts";
import { serve } from "../../../../testing/serve.ts";

const beat = (url, overlayKey, more = {}) => ask(url, "overlay", { overlayKey, tab: "an-overlay", ...more });
const playsForPoints = async ({ url, code }) => (await post(url, "state", { code })).body.crowd.points;

test("an overlay's address follows its owner from room to room, across a restart, until it is replaced", async () => {
  const server = await serve();
  const { url } = server;
  const { call, overlayKey, host } = await streamer(url);
  const shown = async (key = overlayKey) => (await beat(url, key, { view: true })).body;
  await call("change", {
    layout: { corner: "bottom-right" },
    settings: { twitchChannel: "@CatInLens", chatSabotage: true },
  });
  expect(await shown()).toMatchObject({
    room: null,
    channel: CHANNEL,
    layout: { corner: "bottom-right", scale: 1 },
  });

  const first = await host();
  const { room } = await shown();
  expect(room.view).toMatchObject({ me: null, settings: { twitchChannel: CHANNEL, chatSabotage: true } });
  expect(JSON.stringify(room)).not.toContain(first.code);

  const friend = await ApiPlayer.create(url, { displayName: "Bolu" });
  const guest = await ApiPlayer.join(url, friend.code, "Ada");
  await call("follow", guest.credentials);
  await server.stop();
  await server.start();
  expect((await shown()).room.view).toMatchObject({
    roster: [{ name: "Bolu" }, { name: "Ada" }],
    settings: { twitchChannel: null },
  });
  await guest.do("leave");
  await server.clock.advance(minutes(45));
  expect((await shown()).room).toBeNull();

  const replaced = (await call("replace", { overlayKey })).overlayKey;
  expect((await call("replace", { overlayKey })).overlayKey).toBe(replaced);
  expect((await shown()).reason).toBe("no-overlay");
  expect((await shown(replaced)).layout.corner).toBe("bottom-right");
});

test("an overlay's address grants a view and nothing else, even when the audience is full", async () => {
  const { url } = await serve({ MAX_AUDIENCE: "0" });
  const { call, overlayKey, host } = await streamer(url);
  const { code } = await host();
  const { room } = (await beat(url, overlayKey)).body;
  const polled = await post(url, "poll", { ...room, tab: "an-overlay", after: 0 });
  expect(polled.body.message.view.phase).toBe("lobby");
  expect(JSON.stringify(polled)).not.toContain(code);
  const predicted = await post(url, "action", {
    ...room,
    action: "audience-prediction",
    payload: { prediction: "crew" },
  });
  expect(predicted.body.reason).toBe("no-audience");
  expect((await ask(url, "stream/status", room)).body.reason).toBe("no-seat");
  expect((await call("follow", room)).reason).toBe("no-seat");
  expect((await ask(url, "stream/change", { key: overlayKey, layout: { scale: 1.5 } })).body.reason).toBe(
    "no-stream",
  );
  expect((await call("change", { layout: { scale: 0.5 } })).error).toBe('"layout.scale" must be at least 1.');
});

test("a channel's points stay with the stream that named it first, until its broadcaster links another", async () => {
  const twitch = await mockTwitch();
  const server = await serve({ TWITCH_IRC_URL: twitch.url });
  const say = chatIn(server, twitch);
  const rooms = [];
  for (const key of ["a-squatters-stream-key", "the-owners-stream-key"]) {
    const { call, host } = await streamer(server.url, key);
    rooms.push(await host());
    await call("change", { settings: { twitchChannel: CHANNEL } });
  }
  const [, owner] = rooms;
  await expect.poll(async () => (await statusOf(owner)).chat).toBe("connected");
  expect(twitch.connectionsEver).toBe(1);
  const { linkCode } = await statusOf(owner);
  await say(["Kemi", `!link ${linkCode}`], ["CatInLens", "!link WRONG2", { badges: "broadcaster/1" }]);
  expect(await Promise.all(rooms.map(playsForPoints))).toEqual([true, false]);
  await say(["CatInLens", `!link ${linkCode.toLowerCase()}`, { badges: "broadcaster/1" }]);
  await expect.poll(() => Promise.all(rooms.map(playsForPoints))).toEqual([false, true]);
  expect((await statusOf(owner)).linkCode).toBeNull();
});

test("one room at a time plays for a channel's board, and a stream's room only while its owner is in it", async () => {
  const { url } = await serve();
  const open = () => ApiPlayer.create(url, { settings: { twitchChannel: CHANNEL } });
  const rooms = [await open(), await open()];
  const playing = () => Promise.all(rooms.map(playsForPoints));
  await expect.poll(playing).toEqual([false, true]);

  const { call, host } = await streamer(url);
  await call("change", { settings: { twitchChannel: CHANNEL } });
  const owner = await host();
  rooms.push(await ApiPlayer.join(url, owner.code, "Bolu"), await open());
  await expect.poll(playing).toEqual([false, false, true, false]);
  await owner.do("leave");
  await expect.poll(playing).toEqual([false, false, false, false]);
  expect((await rooms[2].view()).settings.twitchChannel).toBeNull();
});

test("a streamer's channel moves with them, and comes back if they do", async () => {
  const { url } = await serve();
  const { call, host } = await streamer(url);
  await call("change", { settings: { twitchChannel: CHANNEL } });
  const rooms = [await host(), await host()];
  const channels = () => Promise.all(rooms.map(async (seat) => (await seat.view()).settings.twitchChannel));
  await expect.poll(channels).toEqual([null, CHANNEL]);
  await call("follow", rooms[0].credentials);
  await expect.poll(channels).toEqual([CHANNEL, null]);
  await expect.poll(() => Promise.all(rooms.map(playsForPoints))).toEqual([true, false]);
});
