import fc from "fast-check";
import { expect, test } from "vitest";
import { ApiPlayer, NO_WAITING, post } from "../../testing/api-client.ts";
import { serve } from "../../testing/serve.ts";

const refusal = (status, reason) => ({ status, body: { error: expect.stringMatching(/\w.*\.$/), reason } });

test("create, join, watch, predict and leave", async () => {
  const { url } = await serve();
  const { body: made, headers } = await post(url, "create", {
    displayName: "Ada",
    campus: "oau",
    settings: { impostors: 2 },
  });
  expect(made.code).toMatch(/^[2-9A-HJ-NP-Z]{6}$/);
  expect(made.room).toMatchObject({
    code: made.code,
    me: { id: made.playerId, isHost: true, role: null },
    now: 1_800_000_000_000,
  });
  expect(headers.get("cache-control")).toBe("no-store");
  const { code } = made;
  const bolu = await ApiPlayer.join(url, ` https://catinlens.com/game/room/${code.toLowerCase()} `, "Bolu");

  const { audienceId, room } = (await post(url, "audience", { code })).body;
  expect(room).toEqual((await post(url, "state", { code, sessionToken: null })).body);
  expect(room).toMatchObject({ me: null, here: null });
  const payload = { audienceId, prediction: "impostor" };
  await post(url, "actions", { code, sessionToken: null, action: "audience-prediction", payload });
  expect(await (await fetch(`${url}/api/rooms/${code}/predictions`)).json()).toMatchObject({
    crew: 0,
    impostor: 1,
    total: 1,
  });

  expect((await bolu.try("leave", null)).body).toEqual({ left: true });
  expect(await post(url, "state", bolu.credentials)).toMatchObject(refusal(404, "no-seat"));
  expect(await (await fetch(`${url}/health`)).json()).toEqual({ ok: true, rooms: 1 });
  await new ApiPlayer(url, made).do("leave");
  expect(await post(url, "state", { code })).toMatchObject(refusal(404, "no-room"));
  expect(await (await fetch(`${url}/health`)).json()).toEqual({ ok: true, rooms: 0 });
});

test("each kind of bad input gets its error, and the room is untouched", async () => {
  const { url } = await serve();
  const [ada, stranger] = [await ApiPlayer.create(url), await ApiPlayer.create(url)];
  const { code, sessionToken } = ada;
  const before = await ada.view();
  const act = (action, payload) => ["action", { code, sessionToken, action, payload }];
  const predict = (payload) => ["action", { code, action: "audience-prediction", payload }];
  const cases = [
    [400, "bad-json", "create", "{nope"],
    [400, "bad-json", "create", ""],
    [400, "bad-json", "create", '{"displayName":"A","__proto__":{"x":1}}'],
    [400, "bad-input", "create", []],
    [400, "bad-input", "create", { displayName: 7 }],
    [400, "empty-name", "create", { displayName: "  " }],
    [400, "unknown-campus", "create", { displayName: "A", campus: "constructor" }],
    [400, "unknown-game", "create", { displayName: "A", game: "__proto__" }],
    [400, "bad-input", "create", { displayName: "A", settings: { roundSeconds: 9 } }],
    [400, "bad-input", "create", { displayName: "A", requestId: "short" }],
    [413, "too-large", "create", { displayName: "A".repeat(11_000) }],
    [404, "no-room", "join", { code: "constructor", displayName: "B" }],
    [409, "name-taken", "join", { code, displayName: "a d a" }],
    [404, "no-seat", "state", { code, sessionToken: stranger.sessionToken }],
    [404, "no-seat", "action", { code, action: "start" }],
    [400, "unknown-action", ...act("constructor")],
    [400, "bad-input", ...act("move", { location: 3 })],
    [400, "bad-input", ...act("start", "now")],
    [400, "bad-input", ...act("configure", { settings: { impostors: 1.5 } })],
    [400, "bad-input", ...act("configure", { settings: { chat: "text", speed: 2 } })],
    [409, "wrong-phase", ...act("kill", { targetId: "p1" })],
    [409, "no-such-player", ...act("kick", { targetId: "__proto__" })],
    [400, "bad-input", ...predict({ prediction: "crew" })],
    [404, "no-audience", ...predict({ audienceId: "made-up", prediction: "crew" })],
    [404, "no-route", "nowhere", {}],
  ];
  for (const [status, reason, route, body] of cases) {
    expect(await post(url, route, body), `${route} ${JSON.stringify(body).slice(0, 99)}`).toMatchObject(
      refusal(status, reason),
    );
  }
  expect(await ada.view()).toEqual(before);
});

test("no JSON of any shape gets anything but a clear answer", async () => {
  const { url } = await serve();
  const ada = await ApiPlayer.create(url);
  await ada.do("add-bot", { count: 5 });
  await ada.do("start");
  const before = await ada.view();
  const fields = fc.constantFrom(
    "code",
    "sessionToken",
    "audienceId",
    "displayName",
    "settings",
    "payload",
    "requestId",
    "after",
  );
  const payloadFields = fc.constantFrom("location", "targetId", "taskId", "type", "text", "line", "count");
  const bodies = fc.oneof(
    fc.jsonValue(),
    fc
      .tuple(
        fc.constantFrom(
          "move",
          "kill",
          "vote",
          "say",
          "chat",
          "kick",
          "start-task",
          "sabotage",
          "audience-prediction",
        ),
        fc.dictionary(payloadFields, fc.jsonValue()),
        fc.dictionary(fields, fc.jsonValue(), { maxKeys: 2 }),
      )
      .map(([action, payload, more]) => ({ ...ada.credentials, action, payload, ...more })),
  );
  const routes = fc.constantFrom("create", "audience", "state", "action", "action", "poll");
  await fc.assert(
    fc.asyncProperty(routes, bodies, async (route, body) => {
      const answer = await post(url, route, JSON.stringify(body));
      expect([200, 400, 404, 409]).toContain(answer.status);
      if (answer.status !== 200) expect(Object.keys(answer.body)).toEqual(["error", "reason"]);
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(await ada.view()).toEqual(before);
});

test("a request sent again does nothing twice, also across a restart", async () => {
  const server = await serve();
  const { url } = server;
  const create = () => ApiPlayer.create(url, { requestId: "the-create-request" });
  const [ada, twin] = await Promise.all([create(), create()]);
  const join = () => ApiPlayer.join(url, ada.code, "Bolu", { requestId: "the-join-request!" });
  const bolu = await join();
  const chidi = await ApiPlayer.join(url, ada.code, "Chidi");
  expect((await ada.try("start", null, "the-start-request")).status).toBe(409);
  await ada.try("add-bot", { count: 3 }, "the-add-bot-request");
  await chidi.try("leave", null, "the-leave-request");

  await server.stop();
  await server.start();
  expect([twin, await create(), await join()]).toEqual([ada, ada, bolu]);
  expect((await ada.try("add-bot", { count: 3 }, "the-add-bot-request")).body.room.roster).toHaveLength(5);
  expect((await chidi.try("leave", null, "the-leave-request")).body).toEqual({ left: true });
  expect((await ada.try("start", null, "the-start-request")).body.room.phase).toBe("mission");
});

test("between events only `now` changes", async () => {
  const server = await serve();
  const host = await ApiPlayer.create(server.url, { settings: { awaySeconds: 300 } });
  for (const name of ["Bo", "Chi", "Dee", "Efe"]) await ApiPlayer.join(server.url, host.code, name);
  const before = await host.do("start");
  await server.clock.advance(60_000);
  expect(await host.view()).toEqual({ ...before, now: before.now + 60_000 });
});

test("typed chat is cleaned before anyone gets it", async () => {
  const { url } = await serve();
  const ada = await ApiPlayer.create(url, { settings: { ...NO_WAITING, chat: "text" } });
  await ada.do("add-bot", { count: 4 });
  await ada.do("start");
  await ada.do("meeting");
  expect((await ada.try("chat", { text: "\u200b " })).status).toBe(400);
  expect((await ada.try("chat", { text: "x".repeat(141) })).status).toBe(400);
  const { meeting } = await ada.do("chat", { text: "Fagunwa\nf\u200bag" });
  expect(meeting.chat).toEqual([{ by: ada.id, text: "Fagunwa ***" }]);
});

test("every reply to an allowed origin carries the CORS headers, errors included", async () => {
  const { url } = await serve();
  const origin = "https://catinlens.com";
  const allowed = ({ headers }) => headers.get("access-control-allow-origin");
  const answers = [
    await post(url, "create", { displayName: "Ada" }, { origin }),
    await post(url, "create", "{", { origin }),
    await post(url, "create", "x".repeat(20_000), { origin }),
    await post(url, "nowhere", {}, { origin }),
    await fetch(`${url}/api/rooms/%zz/predictions`, { headers: { origin } }),
    await fetch(`${url}/health`, { headers: { origin } }),
  ];
  expect(answers.map(allowed)).toEqual(answers.map(() => origin));
  expect(allowed(await post(url, "create", {}, { origin: "https://evil.test" }))).toBeNull();

  const asks = {
    origin,
    "access-control-request-method": "POST",
    "access-control-request-headers": "content-type",
  };
  const preflight = await fetch(`${url}/api/rooms/state`, { method: "OPTIONS", headers: asks });
  expect([preflight.status, allowed(preflight)]).toEqual([204, origin]);
  expect(preflight.headers.get("access-control-allow-headers")).toBe("content-type");
  expect(preflight.headers.get("access-control-max-age")).toBe("86400");
});

test("an action that arrives after its `notAfter` is refused, unless it was already done", async () => {
  const server = await serve();
  const ada = await ApiPlayer.create(server.url);
  const notAfter = (await ada.view()).now + 4000;
  const send = (requestId) =>
    post(server.url, "action", { ...ada.credentials, action: "add-bot", notAfter, requestId });
  await send("the-first-request");
  await server.clock.advance(4001);
  expect(await send("the-second-request")).toMatchObject(refusal(409, "too-late"));
  expect((await send("the-first-request")).body.room.roster).toHaveLength(2);
});
