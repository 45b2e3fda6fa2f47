// A room that is being streamed, with a mock of Twitch's chat.
import { expect, onTestFinished } from "vitest";
import { ApiPlayer, NO_WAITING, post } from "../api-client.ts";
import { MockTwitch } from "../mock-twitch.ts";
import { serve } from "../serve.ts";
import { CHANNEL, chatIn, statusOf } from "./stream.ts";

export const BOT = { TWITCH_BOT_NAME: "CampusBot", TWITCH_BOT_TOKEN: "oauth:a-token" };

export async function mockTwitch(): Promise<MockTwitch> {
  const twitch = await new MockTwitch([CHANNEL, "another"]).start();
  onTestFinished(() => twitch.stop());
  return twitch;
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
