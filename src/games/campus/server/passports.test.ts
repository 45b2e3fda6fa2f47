import { describe, expect, test, vi } from "vitest";
import { minutes, seconds } from "../../../engine/time.ts";
import { digest } from "../../../server/keys.ts";
import { ApiPlayer, post } from "../../../testing/api-client.ts";
import { ask, keyOf, passportOf, roundAboutToEnd, show } from "../../../testing/campus/passports.ts";
import { serve } from "../../../testing/serve.ts";
import { readRecoveryCodes } from "./passport-routes.ts";

const NEW_PHONE = "a key on a new phone";
const roundsIn = ({ withPeople }) => withPeople.crewRounds + withPeople.impostorRounds;

async function afterARound(env) {
  const server = await serve(env);
  const scene = await roundAboutToEnd(server.url);
  await scene.finish();
  const [ada, bolu] = scene.crew;
  await expect
    .poll(async () => (await bolu.view()).passports[ada.id].lines[0])
    .toBe("Won 1 of 1 round with people.");
  return { ...scene, server, url: server.url, ada, bolu };
}

test("a Passport shows in the lobby and the results, and doesn't change until the round ends", async () => {
  const { url } = await serve();
  const { impostor, finish, players } = await roundAboutToEnd(url);
  const before = await passportOf(url, impostor);
  expect([before.xp, roundsIn(before), (await impostor.view()).passports]).toEqual([0, 0, {}]);
  await finish();
  await expect.poll(async () => (await passportOf(url, impostor)).withPeople.impostorRounds).toBe(1);
  await expect
    .poll(async () => (await players[0].view()).passports[impostor.id].lines[0])
    .toBe("Won 0 of 1 round with people.");
  const lobby = await players[0].do("restart");
  expect(Object.keys(lobby.passports)).toHaveLength(5);
  expect(JSON.stringify(lobby)).not.toMatch(/key of|recoveryCode|passportId/);
});

test("it survives a restart, and brings its clout to another room", async () => {
  const { server, ada } = await afterARound();
  const before = await passportOf(server.url, ada);
  await server.stop();
  await server.start();
  expect(await passportOf(server.url, ada)).toEqual(before);

  const elsewhere = await ApiPlayer.create(server.url);
  await show(elsewhere, keyOf(ada));
  const { me, passports } = await elsewhere.view();
  expect([me.clout, passports[elsewhere.id]]).toEqual([2, before.card]);
});

describe("a recovery code", () => {
  test("moves it to another phone once, and the old phone no longer has it", async () => {
    const { url, ada } = await afterARound();
    const { recoveryCode, ...before } = await passportOf(url, ada);
    const moved = await ask(url, "recover", { key: NEW_PHONE, recoveryCode });
    expect(moved.body).toMatchObject({ passport: { ...before, displacedCode: null } });
    expect(moved.body.passport.recoveryCode).not.toBe(recoveryCode);
    expect((await ask(url, "recover", { key: NEW_PHONE, recoveryCode })).body).toEqual(moved.body);
    expect((await ask(url, "read", { key: keyOf(ada) })).status).toBe(404);
    expect((await ask(url, "recover", { key: keyOf(ada), recoveryCode })).body.reason).toBe("no-passport");
  });

  test("doesn't lose the Passport that was on that phone", async () => {
    const { url, ada, impostor } = await afterARound();
    const [{ recoveryCode }, displaced] = [await passportOf(url, ada), await passportOf(url, impostor)];
    await ask(url, "recover", { key: keyOf(impostor), recoveryCode });
    const { displacedCode } = await passportOf(url, impostor);
    const back = await ask(url, "recover", { key: NEW_PHONE, recoveryCode: displacedCode });
    expect(back.body.passport.withPeople).toEqual(displaced.withPeople);
  });

  test("can't be guessed at speed", async () => {
    const { url } = await serve({ RATE_LIMITS: "on" });
    const guess = (recoveryCode) => ask(url, "recover", { key: NEW_PHONE, recoveryCode });
    expect((await guess("short")).status).toBe(400);
    for (let count = 0; count < 20; count++) expect((await guess("ABCD-EFGH-JKLM-NPQR")).status).toBe(404);
    expect((await guess("ABCD-EFGH-JKLM-NPQR")).status).toBe(429);
  });

  test.each([
    "ABCD-EFGH-JK23-NPQR",
    " abcd efgh jk23 npqr\n",
    "abcdefghjk23npqr",
    "ABCD\u2013EFGH \u2013 JK23\u2011NPQR\u200b",
    "ＡＢＣＤ－ＥＦＧＨ－ＪＫ２３－ＮＰＱＲ",
    "[12/25, 3:04 PM] Ada: here na the cafe code ABCD-EFGH-JK23-NPQR keep am",
    "that ABCD-EFGH-JK23-NPQR",
  ])("is read from %j", (typed) => {
    expect(readRecoveryCodes(typed)).toContain("ABCDEFGHJK23NPQR");
  });
});

test("hidden, it leaves the room at once and still counts", async () => {
  const { url, ada, bolu } = await afterARound();
  expect((await ask(url, "hide", { key: keyOf(ada), hidden: true })).body.passport.hidden).toBe(true);
  expect((await bolu.view()).passports[ada.id]).toBeUndefined();
  await ask(url, "hide", { key: keyOf(ada), hidden: false });
  expect((await bolu.view()).passports[ada.id].lines[0]).toContain("1 of 1");
});

test("hiding and deleting reach every room that shows it", async () => {
  const { url, ada, bolu } = await afterARound();
  const elsewhere = await ApiPlayer.create(url);
  await show(elsewhere, keyOf(ada));
  const shownIn = async () =>
    [(await bolu.view()).passports[ada.id], (await elsewhere.view()).passports[elsewhere.id]].filter(Boolean)
      .length;
  await ask(url, "hide", { key: keyOf(ada), hidden: true });
  expect(await shownIn()).toBe(0);
  await ask(url, "hide", { key: keyOf(ada), hidden: false });
  expect(await shownIn()).toBe(2);
  await ask(url, "delete", { key: keyOf(ada) });
  expect(await shownIn()).toBe(0);
});

test("once it has moved, the old phone's seat plays no more rounds into it", async () => {
  const { server, url, ada, bolu, players } = await afterARound();
  await ask(url, "recover", { key: NEW_PHONE, recoveryCode: (await passportOf(url, ada)).recoveryCode });
  await players[0].do("restart");
  await players[0].do("configure", { settings: { roundSeconds: 10 } });
  await players[0].do("start");
  await server.clock.advance(seconds(10));
  await expect.poll(async () => roundsIn(await passportOf(url, bolu))).toBe(2);
  expect(roundsIn((await ask(url, "read", { key: NEW_PHONE })).body.passport)).toBe(1);
  expect((await ada.view()).me.earned.xp).toBe(0);
});

test("one that nobody has played a round in goes after a week, and the others stay", async () => {
  const { server, url, ada } = await afterARound();
  const idler = await ApiPlayer.create(url);
  await show(idler);
  const { recoveryCode } = await passportOf(url, idler);
  await server.store.recordTime(server.clock.now() + minutes(7 * 24 * 60));
  vi.spyOn(server.store, "recordTime").mockResolvedValue();
  await server.stop();
  await server.start();
  await server.clock.advance(seconds(15));
  await expect.poll(async () => (await ask(url, "read", { key: keyOf(idler) })).status).toBe(404);
  expect((await ask(url, "recover", { key: NEW_PHONE, recoveryCode })).status).toBe(404);
  expect(roundsIn(await passportOf(url, ada))).toBe(1);
});

test("one that can't be read is reported, and holds up nobody else's", async () => {
  const server = await serve();
  const {
    finish,
    crew: [ada, bolu],
  } = await roundAboutToEnd(server.url);
  const key = `passport ${await server.store.readRecord(`passport-owner ${digest(keyOf(ada))}`)}`;
  await server.store.swapRecords([
    { key, was: await server.store.readRecord(key), now: { value: "{", keepUntil: null } },
  ]);
  await finish();
  await expect.poll(async () => roundsIn(await passportOf(server.url, bolu))).toBe(1);
  await expect(show(ada)).rejects.toThrow("500");
  expect(await server.store.readRecord(key)).toBe("{");
  expect(server.faults.splice(0)).not.toEqual([]);
});

test("two who clash twice are rivals, until one hides or deletes theirs", async () => {
  const { url, ada, impostor } = await afterARound();
  const rival = async () => (await passportOf(url, ada)).card.rival;
  expect(await rival()).toBeNull();
  const again = await roundAboutToEnd(url);
  await again.players[0].do("end");
  // Every room here has its own seed, so the seats are given out to fit the deal.
  for (let found = false; !found; await again.players[0].do(found ? "restart" : "end")) {
    await show(again.players[0], keyOf(ada));
    await show(again.players[1], keyOf(impostor));
    await again.players[0].do("start");
    found = (await again.players[1].view()).me.role === "impostor";
    if (!found) continue;
    await again.players[0].do("meeting");
    for (const voter of again.players) await voter.do("vote", { targetId: again.players[1].id });
  }
  await expect.poll(rival).toBe("Bo");
  await ask(url, "hide", { key: keyOf(impostor), hidden: true });
  expect(await rival()).toBeNull();
});

test("exported, it holds what is kept and no key; deleted, it is gone and a round in play doesn't bring it back", async () => {
  const { server, url, ada, bolu, players } = await afterARound();
  const { recoveryCode } = await passportOf(url, ada);
  const { body } = await ask(url, "export", { key: keyOf(ada) });
  expect(body).toMatchObject({
    format: "camp-us passport",
    version: 1,
    xp: 60,
    withPeople: { crewWins: 1 },
    clashes: [{ rounds: 1 }],
  });
  expect(JSON.stringify(body)).not.toContain(recoveryCode);

  await players[0].do("restart");
  await players[0].do("configure", { settings: { roundSeconds: 10 } });
  await players[0].do("start");
  for (const _ of ["once", "and again"])
    expect((await ask(url, "delete", { key: keyOf(ada) })).body).toEqual({ deleted: true });
  await server.clock.advance(seconds(10));
  await expect.poll(async () => roundsIn(await passportOf(url, bolu))).toBe(2);
  expect((await bolu.view()).passports[ada.id]).toBeUndefined();
  expect((await ask(url, "read", { key: keyOf(ada) })).status).toBe(404);
  expect((await ask(url, "recover", { key: NEW_PHONE, recoveryCode })).status).toBe(404);
});

test("showing one takes a seat and a key of a sensible length", async () => {
  const { url } = await serve();
  const host = await ApiPlayer.create(url);
  const reasonFor = async (request) =>
    (await ask(url, "show", { ...host.credentials, key: NEW_PHONE, ...request })).body.reason;
  expect(await reasonFor({ key: "short" })).toBe("bad-input");
  expect(await reasonFor({ sessionToken: null })).toBe("no-seat");
  expect(await reasonFor({ sessionToken: "not a token" })).toBe("no-seat");
  expect((await ask(url, "read", { key: NEW_PHONE })).status).toBe(404);
});

describe("a round's end is entered exactly once, when the server dies", () => {
  const down = () => Promise.reject(new Error("The disk is gone."));

  async function dies(sabotage, roundsAtDeath) {
    const server = await serve();
    const { finish, players } = await roundAboutToEnd(server.url);
    sabotage(server.store);
    await finish();
    await expect.poll(() => server.faults.length).toBeGreaterThan(0);
    const rounds = () =>
      Promise.all(players.map(async (player) => roundsIn(await passportOf(server.url, player))));
    expect(await rounds()).toEqual(Array(5).fill(roundsAtDeath));
    await server.stop();
    server.faults.length = 0;

    await server.start();
    const pending = async () => JSON.parse((await server.store.load(players[0].code)).state).effects.pending;
    await expect.poll(pending).toEqual([]);
    expect(await rounds()).toEqual([1, 1, 1, 1, 1]);
    expect((await players[0].view()).passports[players[0].id].lines[0]).toMatch(/of 1 round/);
  }

  test("before the Passports are written", () =>
    dies((store) => vi.spyOn(store, "swapRecords").mockImplementation(down), 0));

  test("after they are written, and before the room hears of it", () =>
    dies((store) => {
      const swap = store.swapRecords.bind(store);
      vi.spyOn(store, "swapRecords").mockImplementation((changes) => {
        vi.spyOn(store, "save").mockImplementation(down);
        return swap(changes);
      });
    }, 1));
});

test("a write that fails is tried again without a restart", async () => {
  const server = await serve();
  const { finish, impostor } = await roundAboutToEnd(server.url);
  vi.spyOn(server.store, "swapRecords").mockRejectedValueOnce(new Error("Busy."));
  await finish();
  await expect.poll(() => server.faults.splice(0).length).toBe(1);
  await server.clock.advance(seconds(1));
  await expect.poll(async () => roundsIn(await passportOf(server.url, impostor))).toBe(1);
});

test("the replay is served to anyone in the room, and only in the results", async () => {
  const { url } = await serve();
  const { finish, impostor } = await roundAboutToEnd(url);
  expect((await post(url, "replay", impostor.credentials)).body.reason).toBe("wrong-phase");
  await finish();
  const { body } = await post(url, "replay", { code: impostor.code });
  expect(body.happenings.at(-1)).toMatchObject({ kind: "verdict", ejected: impostor.id });
  expect((await post(url, "replay", { code: "ZZZZZZ" })).status).toBe(404);
});
