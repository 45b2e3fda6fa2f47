import { expect, test, vi } from "vitest";
import { inGroups } from "../../engine/code.ts";
import { seconds } from "../../engine/time.ts";
import { ApiPlayer, post } from "../../testing/api-client.ts";
import { serve } from "../../testing/serve.ts";
import { SocketClient } from "../../testing/socket-client.ts";
import { settled } from "../../testing/virtual-clock.ts";
import { CROWD_BEAT_MS } from "./crowd.ts";

async function openRoom(env?) {
  const server = await serve(env);
  const host = await ApiPlayer.create(server.url, { settings: { awaySeconds: 300 } });
  const { watchKey } = (await post(server.url, "watch-link", host.credentials)).body;
  const enter = (more = {}) => post(server.url, "audience", { watchKey, ...more });
  async function connect(audienceId) {
    const client = await SocketClient.open(server.url);
    await client.ask({ watchKey, audienceId, tab: "a-tab-of-mine", claim: true, packed: true });
    return client;
  }
  const predict = (audienceId, prediction, more = {}) =>
    post(server.url, "action", {
      watchKey,
      audienceId,
      action: "audience-prediction",
      payload: { prediction },
      ...more,
    });
  return { server, url: server.url, host, watchKey, enter, connect, predict };
}

test("nothing that a watch key reaches holds the room's code", async () => {
  const { url, host, watchKey, enter, connect, predict } = await openRoom();
  const entered = await enter({
    watchKey: `https://catinlens.com/watch/${inGroups(watchKey).toLowerCase()}?x=1`,
  });
  const { audienceId } = entered.body;
  const client = await connect(audienceId);
  const predicted = await predict(audienceId, "crew");
  await host.do("add-bot", { count: 5 });
  await host.do("start");
  await expect.poll(() => client.view.phase).toBe("mission");
  const poll = await post(url, "poll", { watchKey, audienceId, tab: "another-tab", claim: true, after: 0 });
  const state = await post(url, "state", { watchKey, code: "ignored" });
  const page = await (await fetch(`${url}/watch/${watchKey}`)).text();

  const views = [entered.body.room, predicted.body.room, client.view, poll.body.message.view, state.body];
  expect(views.map(({ roster }) => roster[0].name)).toEqual(Array(5).fill("Ada"));
  expect(views.filter((view) => "code" in view)).toEqual([]);
  expect(JSON.stringify([entered, predicted, client.messages, poll, state, page, watchKey])).not.toContain(
    host.code,
  );
});

test("a watch key takes no seat, and its audience id can't test a guess at the code", async () => {
  const { url, host, watchKey, enter } = await openRoom();
  const { audienceId } = (await enter()).body;
  const reasonOf = async (route, body) => (await post(url, route, body)).body.reason;
  expect(await reasonOf("join", { code: watchKey, displayName: "Eve" })).toBe("no-room");
  expect(await reasonOf("join", { watchKey, displayName: "Eve" })).toBe("bad-input");
  expect(await reasonOf("join", { invite: watchKey.repeat(2), displayName: "Eve" })).toBe("invite-gone");
  expect(await reasonOf("invite", { watchKey, audienceId })).toBe("no-seat");
  expect(await reasonOf("action", { watchKey, audienceId, action: "start" })).toBe("no-seat");
  expect(await reasonOf("state", { code: host.code, audienceId })).toBe("no-audience");
  const other = (watchKey.startsWith("2") ? "3" : "2") + watchKey.slice(1);
  expect(await reasonOf("state", { watchKey: other })).toBe("no-room");
});

test("watching by link doesn't let an address go on guessing codes", async () => {
  const { url, host, watchKey } = await openRoom({ RATE_LIMITS: "on", TRUST_PROXY: "1" });
  const from = { "x-forwarded-for": "10.0.0.9" };
  const { audienceId } = (await post(url, "audience", { watchKey }, from)).body;
  expect((await post(url, "state", { watchKey, audienceId }, from)).status).toBe(200);
  for (let guess = 0; guess < 60; guess++) await post(url, "state", { code: "222222" }, from);
  expect((await post(url, "state", { code: host.code, audienceId }, from)).status).toBe(429);
  expect((await post(url, "state", { code: host.code }, from)).status).toBe(429);
  expect((await post(url, "audience", { watchKey }, from)).status).toBe(200);
});

test("one device is one voice, by code and by link", async () => {
  const { server, url, host, enter, predict } = await openRoom();
  const deviceId = "one phone";
  await predict((await enter({ deviceId })).body.audienceId, "crew");
  await server.clock.advance(CROWD_BEAT_MS);
  const { audienceId } = (await post(url, "audience", { code: host.code, deviceId })).body;
  const { room } = (await predict(audienceId, "impostor", { watchKey: null, code: host.code })).body;
  expect(room.predictions).toMatchObject({ crew: 0, impostor: 1 });
});

test("MAX_AUDIENCE counts viewers and not players, and a place that falls silent is given up", async () => {
  const { server, url, host, enter, connect, predict } = await openRoom({ MAX_AUDIENCE: "2" });
  const [ada, bolu] = [(await enter()).body.audienceId, (await enter()).body.audienceId];
  await connect(ada);
  expect(await enter()).toMatchObject({ status: 503, body: { reason: "audience-full" } });
  await ApiPlayer.join(url, host.code, "Chidi");
  await server.clock.advance(seconds(30));
  expect((await enter()).status).toBe(200);
  expect((await predict(bolu, "crew")).body.reason).toBe("audience-full");
  expect((await predict(ada, "crew")).status).toBe(200);
});

test("a crowd costs one save and one encoded message a beat, and each voice gets its own answer", async () => {
  const { server, enter, connect } = await openRoom();
  const clients = [];
  for (let count = 0; count < 50; count++) clients.push(await connect((await enter()).body.audienceId));
  const say = (client, prediction, requestId = "0123456789abcdef") =>
    client.send({ requestId, action: "audience-prediction", payload: { prediction } });
  say(clients[0], "crew");
  await expect.poll(() => clients.every(({ view }) => view.predictions.crew === 1)).toBe(true);

  const saves = vi.spyOn(server.store, "save");
  const stringify = vi.spyOn(JSON, "stringify");
  for (const client of clients) say(client, client === clients[49] ? "nobody" : "impostor");
  // An answered request has been read after the frames that were sent before it.
  await enter();
  await settled();
  expect(saves).not.toHaveBeenCalled();
  await server.clock.advance(CROWD_BEAT_MS);
  await expect.poll(() => clients.every(({ view }) => view.predictions.impostor === 48)).toBe(true);
  const encodings = stringify.mock.calls.filter(([value]) => (value?.patch ?? value)?.predictions).length;
  stringify.mockRestore();

  expect(saves).toHaveBeenCalledTimes(1);
  expect(encodings).toBe(1);
  expect(clients[0].view.predictions.crew).toBe(1);
  await expect.poll(() => clients[49].messages.find(({ status }) => status)?.reason).toBe("bad-input");
  expect(clients.map(({ messages }) => messages.filter(({ patch }) => patch).length)).toEqual(
    Array(50).fill(2),
  );
});
