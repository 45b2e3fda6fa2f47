// A stream's routes and its chat, as tests and tools drive them.
import type { ChatStatus } from "../../games/campus/contract/stream.ts";
import { CROWD_BEAT_MS } from "../../server/rooms/crowd.ts";
import { ApiPlayer, post } from "../api-client.ts";
import type { Chatter, MockTwitch } from "../mock-twitch.ts";
import type { TestServer } from "../test-server.ts";
import { settled } from "../virtual-clock.ts";

export const CHANNEL = "catinlens";

export const chatter = (name: string): Chatter => ({ id: `id-${name}`, name });

/** `route` is under `api/`. */
export const ask = (url: string, route: string, body: object) => post(url, `../${route}`, body);

export const statusOf = async (player: ApiPlayer): Promise<ChatStatus> =>
  (await ask(player.url, "stream/status", player.credentials)).body;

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

/** Sets up a stream, as the Stream panel does. */
export async function streamer(url: string, key = "the-owners-stream-key") {
  const call = async (route: string, more: object = {}) =>
    (await ask(url, `stream/${route}`, { key, ...more })).body;
  const overlayKey: string = (await call("open", { create: true })).overlayKey;
  async function host(request: object = {}): Promise<ApiPlayer> {
    const player = await ApiPlayer.create(url, request);
    await call("follow", player.credentials);
    return player;
  }
  return { call, overlayKey, host };
}
