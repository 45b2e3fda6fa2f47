// A room that is being streamed, with a mock of Twitch's chat.
import { expect, onTestFinished } from "vitest";
import type { ChatStatus } from "../../games/campus/contract/stream.ts";
import { CROWD_BEAT_MS } from "../../server/rooms/crowd.ts";
import { ApiPlayer, NO_WAITING, post } from "../api-client.ts";
import { type Chatter, MockTwitch } from "../mock-twitch.ts";
import { serve } from "../serve.ts";
import type { TestServer } from "../test-server.ts";
import { settled } from "../virtual-clock.ts";

export const CHANNEL = "catinlens";
export const BOT = { TWITCH_BOT_NAME: "CampusBot", TWITCH_BOT_TOKEN: "oauth:a-token" };

export const chatter = (name: string): Chatter => ({ id: `id-${name}`, name });

/** `route` is under `api/`. */
export const ask = (url: string, route: string, body: object) => post(url, `../${route}`, body);

export const statusOf = async (player: ApiPlayer): Promise<ChatStatus> =>
  (await ask(player.url, "stream/status", player.credentials)).body;

export async function mockTwitch(): Promise<MockTwitch> {
  const twitch = await new MockTwitch([CHANNEL, "another"]).start();
  onTestFinished(() => twitch.stop());
  return twitch;
}

/** Gives a way to say things in chat, which resolves once the room has taken them in. */
export function chatIn(server: TestServer, twitch: MockTwitch) {
  return async (...lines: (string | [name: string, text: string, tags?: Record<string, string>])[]) => {
    twitch.send(
      CHANNEL,
      lines.map((line) =>
        typeof line === "string" ? line : twitch.line(CHANNEL, chatter(line[0]), line[1], line[2]),
      ),
    );
    await twitch.drain(CHANNEL);
    await settled();
    await server.clock.advance(2 * CROWD_BEAT_MS);
  };
}

export async function goOnAir(settings: object = {}, env: Record<string, string> = {}) {
  const twitch = await mockTwitch();
  const server = await serve({ TWITCH_IRC_URL: twitch.url, ...env });
  const host = await ApiPlayer.create(server.url, {
    settings: { ...NO_WAITING, twitchChannel: CHANNEL, ...settings },
  });
  const players = [host];
  for (const name of ["Bolu", "Chidi", "Dayo", "Ọláolúwa", "Femi"])
    players.push(await ApiPlayer.join(server.url, host.code, name));
  await expect.poll(async () => (await statusOf(host)).chat).toBe("connected");
  const audience = async () => (await post(server.url, "state", { code: host.code })).body;

  async function deal() {
    const { roster } = await host.do("start");
    const seats = await Promise.all(
      players.map(async (player, index) => ({
        player,
        seat: roster[index]?.seat,
        role: (await player.view()).me?.role,
      })),
    );
    return {
      impostor: seats.find(({ role }) => role === "impostor"),
      crew: seats.filter(({ role }) => role === "crew"),
    };
  }

  return { twitch, server, host, players, audience, deal, say: chatIn(server, twitch) };
}
