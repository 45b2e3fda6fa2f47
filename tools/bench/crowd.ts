// The load of the stream benchmark, in a process of its own: a mock of Twitch's chat, and the watchers.
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { between, pick, randomStream } from "../../src/engine/random.ts";
import { randomKey } from "../../src/server/keys.ts";
import { post } from "../../src/testing/api-client.ts";
import { MockTwitch } from "../../src/testing/mock-twitch.ts";

export const LOAD = {
  channel: "crowded",
  chatters: 20_000,
  commandsPerSecond: 2000,
  watchers: 500,
  seats: 10,
};

export type Order = { order: "open" } | { order: "roar"; url: string; watchKey: string; seconds: number };

export interface CrowdReport {
  commandsPerSecond: number;
  watchersAtEnd: number;
  messagesPerWatcherSecond: number;
}

const FRAME_EVERY_MS = 10;
/** In this long, every watcher predicts once and beats once. */
const WATCHERS_CYCLE_MS = 10_000;

const random = randomStream("crowd", "chat");

/** Nearly all count while predictions are open, and every one of those carries a stake that must be settled. */
function command(): string {
  const roll = between(random, 1, 100);
  if (roll <= 55) return `!${between(random, 1, LOAD.seats)} ${between(random, 1, 50)}`;
  if (roll <= 95) return `!${pick(random, ["crew", "impostor"])} ${between(random, 1, 50)}`;
  return roll <= 98 ? `!sus ${between(random, 1, LOAD.seats)}` : "!points";
}

async function roar(
  twitch: MockTwitch,
  { url, watchKey, seconds }: Extract<Order, { order: "roar" }>,
): Promise<CrowdReport> {
  let patches = 0;
  const sockets: WebSocket[] = [];
  while (sockets.length < LOAD.watchers) {
    const { audienceId } = (await post(url, "audience", { watchKey })).body;
    const socket = new WebSocket(`${url.replace("http", "ws")}/api/rooms/socket`);
    socket.on("open", () =>
      socket.send(JSON.stringify({ watchKey, audienceId, tab: randomKey(), claim: true, packed: true })),
    );
    await new Promise((welcomed) => socket.once("message", welcomed));
    socket.on("message", (data) => {
      if (String(data).startsWith('{"n":')) patches++;
    });
    sockets.push(socket);
  }
  process.send?.("roaring");

  patches = 0;
  const startedAt = performance.now();
  let [commands, predictions] = [0, 0];
  for (let passed = 0; passed < seconds * 1000; passed = performance.now() - startedAt) {
    const lines: string[] = [];
    for (; commands < (passed * LOAD.commandsPerSecond) / 1000; commands++) {
      // Scattered, as real ids are, so that no two neighbours in time are neighbours in the database.
      const id = String(100_000_000 + (((commands % LOAD.chatters) * 611_953_001) % 899_999_963));
      lines.push(twitch.line(LOAD.channel, { id, name: `Chatter_${id}` }, command()));
    }
    if (lines.length > 0) twitch.send(LOAD.channel, lines);
    for (; predictions < (passed * LOAD.watchers) / WATCHERS_CYCLE_MS; predictions++) {
      const payload = { prediction: pick(random, ["crew", "impostor"]), stake: 10 };
      sockets[predictions % LOAD.watchers]?.send(
        JSON.stringify({ requestId: randomKey(), action: "audience-prediction", payload }),
      );
    }
    await sleep(FRAME_EVERY_MS);
  }
  const report = {
    commandsPerSecond: commands / seconds,
    watchersAtEnd: sockets.filter(({ readyState }) => readyState === WebSocket.OPEN).length,
    messagesPerWatcherSecond: patches / LOAD.watchers / seconds,
  };
  for (const socket of sockets) socket.terminate();
  return report;
}

export function serveAsCrowd(): void {
  const twitch = new MockTwitch([LOAD.channel]);
  process.on("disconnect", () => process.exit());
  process.on("message", async (sent: Order) => {
    process.send?.(sent.order === "open" ? (await twitch.start()).url : await roar(twitch, sent));
  });
}
