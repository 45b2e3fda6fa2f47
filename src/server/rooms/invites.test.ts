import { expect, test } from "vitest";
import { minutes } from "../../engine/time.ts";
import { ApiPlayer, post } from "../../testing/api-client.ts";
import { serve } from "../../testing/serve.ts";

async function lockedRoom() {
  const server = await serve();
  const host = await ApiPlayer.create(server.url, { settings: { joinPolicy: "locked" } });
  const make = (more = {}) => post(server.url, "invite", { ...host.credentials, ...more });
  const trade = (invite, displayName, more = {}) =>
    post(server.url, "join", { invite, displayName, ...more });
  return { server, host, make, trade };
}

test("an invite opens a locked room once, and neither a preview nor a refusal uses it up", async () => {
  const { server, host, make, trade } = await lockedRoom();
  const { invite, expiresAt } = (await make()).body;
  expect(expiresAt).toBe((await host.view()).now + minutes(10));
  const preview = await (await fetch(`${server.url}/invite/${invite}`)).text();
  expect(preview).toContain(`<meta property="og:url" content="${server.url}/invite/${invite}">`);
  expect(preview).not.toContain(host.code);
  expect((await trade(invite, "ADA")).body.reason).toBe("name-taken");
  await server.stop();
  await server.start();

  const requests = ["Bolu", "Chidi"].map((name) => [name, { requestId: name.padEnd(16, "x") }]);
  const answers = await Promise.all(requests.map(([name, id]) => trade(invite, name, id)));
  expect(answers.map(({ body }) => body.reason ?? body.code).sort()).toEqual(
    [host.code, "invite-gone"].sort(),
  );
  const won = answers.findIndex(({ status }) => status === 200);
  expect((await trade(invite, ...requests[won])).body.sessionToken).toBe(answers[won].body.sessionToken);
  expect((await host.view()).roster).toHaveLength(2);
});

test("it lasts ten minutes", async () => {
  const { server, make, trade } = await lockedRoom();
  const [first, second] = [(await make()).body.invite, (await make()).body.invite];
  await server.clock.advance(minutes(10) - 1);
  expect((await trade(first, "Bolu")).status).toBe(200);
  await server.clock.advance(1);
  expect((await trade(second, "Chidi")).body.reason).toBe("invite-gone");
});

test("only the host makes them, forty at most, and a repeated request makes no second one", async () => {
  const { server, make, trade } = await lockedRoom();
  const once = { requestId: "0123456789abcdef" };
  const { invite } = (await make(once)).body;
  const guest = new ApiPlayer(server.url, (await trade(invite, "Bolu")).body);
  expect((await make(once)).body.invite).toBe(invite);
  expect((await trade(invite, "Chidi")).body.reason).toBe("invite-gone");
  expect((await make(guest.credentials)).body.reason).toBe("not-host");
  for (let count = 0; count < 40; count++) expect((await make()).status).toBe(200);
  expect((await make()).body.reason).toBe("too-many-invites");
  expect((await trade("nonsense", "Chidi")).status).toBe(404);
});
