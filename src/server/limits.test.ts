import { expect, onTestFinished, test, vi } from "vitest";
import { ApiPlayer, post } from "../testing/api-client.ts";
import { serve } from "../testing/serve.ts";
import { addressKey } from "./limits.ts";

/** The limiter reads the date, which stands still here until a test moves it. */
function serveWithLimits(env = {}) {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  // Its windows also end by real timers, which a slow machine could reach.
  vi.stubGlobal("setTimeout", withoutLongTimers(setTimeout));
  onTestFinished(() => vi.unstubAllGlobals());
  return serve({ RATE_LIMITS: "on", TRUST_PROXY: "1", ...env });
}

const withoutLongTimers =
  (real) =>
  (work, ms, ...rest) =>
    real(work, ms >= 3000 ? 600_000 : ms, ...rest);

const from = (address) => ({ "x-forwarded-for": address });

async function allowedOf(tries, request) {
  let allowed = 0;
  for (let count = 0; count < tries; count++) if ((await request(count)).status !== 429) allowed++;
  return allowed;
}

test("an address makes ten rooms a minute", async () => {
  const { url } = await serveWithLimits();
  const create = (address) => post(url, "create", { displayName: "Ada" }, from(address));
  expect(await allowedOf(12, (count) => create(`198.51.100.${count}, 192.0.2.1`))).toBe(10);
  expect((await create("192.0.2.1")).headers.get("retry-after")).toBe("60");
  expect((await create("192.0.2.2")).status).toBe(200);
  vi.setSystemTime(Date.now() + 60_001);
  expect((await create("192.0.2.1")).status).toBe(200);
});

test("with no proxy trusted, a forwarded address is ignored", async () => {
  const { url } = await serveWithLimits({ TRUST_PROXY: "0" });
  expect(
    await allowedOf(12, (count) => post(url, "create", { displayName: "Ada" }, from(`192.0.2.${count}`))),
  ).toBe(10);
});

test("a player is limited by their token, and never by their address", async () => {
  const { url } = await serveWithLimits();
  const ada = await ApiPlayer.create(url);
  const bolu = await ApiPlayer.join(url, ada.code, "Bolu");
  const { code } = ada;
  const { audienceId } = (await post(url, "audience", { code })).body;
  expect(await allowedOf(310, () => post(url, "action", { code, sessionToken: "junk" }))).toBe(300);
  const payload = { audienceId, prediction: "nobody" };
  expect((await post(url, "action", { code, action: "audience-prediction", payload })).status).toBe(400);
  expect(await allowedOf(100, () => post(url, "state", ada.credentials))).toBe(90);
  expect((await bolu.try("move", 7)).status).toBe(400);
  expect((await post(url, "state", bolu.credentials)).status).toBe(200);
  expect(await allowedOf(400, () => post(url, "state", { code: ada.code }))).toBe(400);
});

test("after sixty misses, an address can't tell a right code from a wrong one", async () => {
  const { url } = await serveWithLimits();
  const [{ code }, watched] = [await ApiPlayer.create(url), await ApiPlayer.create(url)];
  const guesser = from("192.0.2.9");
  await post(url, "state", { code: watched.code }, guesser);
  expect(await allowedOf(70, () => post(url, "join", { code: "ZZZZZZ", displayName: "Eve" }, guesser))).toBe(
    60,
  );
  for (const route of ["join", "audience", "state", "action"]) {
    const guess = (code) => post(url, route, { code, displayName: "Eve", action: "start" }, guesser);
    expect([(await guess(code)).status, (await guess("ZZZZZZ")).status], route).toEqual([429, 429]);
  }
  expect((await post(url, "state", { code: watched.code }, guesser)).status).toBe(200);
  expect((await post(url, "join", { code, displayName: "Bolu" }, from("192.0.2.10"))).status).toBe(200);
});

test("an address takes 600 audience places a minute", async () => {
  const { url } = await serveWithLimits();
  const { code } = await ApiPlayer.create(url);
  expect(await allowedOf(605, () => post(url, "audience", { code }))).toBe(600);
});

test("an IPv6 network counts as one address", () => {
  expect(addressKey("2001:db8:1:2::1")).toBe(addressKey("2001:db8:1:2:ffff::9"));
  expect(addressKey("2001:db8:1:2::1")).not.toBe(addressKey("2001:db8:1:3::1"));
  expect(addressKey("::ffff:192.0.2.1")).toBe("192.0.2.1");
});
