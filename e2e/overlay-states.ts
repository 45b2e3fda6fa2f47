// One streamed round that passes through every state of the overlay.
import type { Page } from "playwright-core";
import { seconds } from "../src/engine/time.ts";
import { ApiPlayer, NO_WAITING } from "../src/testing/api-client.ts";
import { CHANNEL, chatIn, statusOf, streamer } from "../src/testing/campus/stream.ts";
import type { MockTwitch } from "../src/testing/mock-twitch.ts";
import type { TestServer } from "../src/testing/test-server.ts";
import { asOnLan } from "./browser.ts";
import { deal, walk } from "./table.ts";

export const FULL_HD = { landscape: { width: 1920, height: 1080 }, portrait: { width: 1080, height: 1920 } };

/** Busy, as a camera's picture is: a sunlit yard, and a room at night. */
export const BACKDROPS = {
  bright: "repeating-linear-gradient(115deg, #fff 0 6%, #ffe9a8 9%, #bfe3ff 14%, #fff 18%)",
  dark: "repeating-linear-gradient(115deg, #000 0 6%, #14202e 9%, #2b1a10 14%, #000 18%)",
};

const VIEWERS = [
  "kemi_plays",
  "TundeTheBrave",
  "zainab2004",
  "Uche",
  "a_very_long_twitch_name25",
  "Ngozi",
  "sege",
  "Halima",
  "Dapo",
  "Ini",
  "Tari",
];

interface Studio {
  server: TestServer;
  twitch: MockTwitch;
  page: Page;
}

/** Yields the name of each state once the page shows it. `names` are the players'. */
export async function* overlayStates(
  { server, twitch, page }: Studio,
  [hostName, ...names]: string[],
  campus = "unilag",
) {
  const { url, clock } = server;
  const say = chatIn(server, twitch);
  const everyViewer = (words: (index: number) => string) =>
    say(...VIEWERS.map((name, index): [string, string] => [name, words(index)]));
  async function shows(state: string, text: string | RegExp): Promise<string> {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.getByText(text).first().waitFor();
    await page.waitForFunction(() => document.fonts.size > 0 && document.fonts.status === "loaded");
    return state;
  }

  const stream = await streamer(url);
  await stream.call("change", { settings: { twitchChannel: CHANNEL, chatSabotage: true } });
  await page.goto(`${asOnLan(url)}/overlay/${stream.overlayKey}`);
  yield await shows("test-card", "The overlay is working");

  const settings = { ...NO_WAITING, roundSeconds: 200, impostors: 2, chat: "text", audienceDelaySeconds: 4 };
  const host = await stream.host({ displayName: hostName, campus, settings });
  const players = [host];
  for (const name of names) players.push(await ApiPlayer.join(url, host.code, name));
  while ((await statusOf(host)).chat !== "connected");
  await everyViewer((index) => (index % 3 ? "!crew" : "!impostor"));
  yield await shows("lobby", "Crew 64%");

  const {
    impostors: [caught, survivor],
    crew: [victim, witness, third],
  } = await deal(players);
  if (!caught || !survivor || !victim || !witness || !third) throw new Error("The round needs more players.");
  const seatOf = (player: ApiPlayer) => players.indexOf(player) + 1;
  const { locations } = await host.view();
  for (const [index, player] of players.entries()) await walk(player, locations[(index * 3) % 11]?.id ?? "");
  const suspects = [survivor, caught, survivor, survivor, survivor, third];
  await everyViewer((index) => `!${seatOf(suspects[index % suspects.length] ?? third)} ${10 * index}`);
  await clock.advance(seconds(6));
  yield await shows("predictions", "11 votes");

  await caught.do("sabotage");
  await everyViewer((index) => ["!lights", "!alarm", "!lights", "!comms"][index % 4] ?? "");
  yield await shows("sabotage-vote", "55%");

  await clock.advance(seconds(38));
  await say(["Uche", "!points"]);
  yield await shows("sabotage", "Uche");

  const scene = (await witness.view()).me?.location ?? "";
  for (const player of [caught, victim]) await walk(player, scene);
  await caught.do("kill", { targetId: victim.id });
  await witness.do("report");
  await witness.do("say", { line: "saw-kill", playerId: caught.id, location: scene });
  await caught.do("say", { line: "defend" });
  await third.do("chat", { text: "typed words" });
  await survivor.do("say", { line: "accuse", playerId: witness.id, why: "no-alibi" });
  await third.do("say", { line: "ask", playerId: survivor.id });
  await everyViewer(
    (index) => `!sus ${seatOf([caught, witness, caught, survivor, caught, third][index % 6] ?? third)}`,
  );
  yield await shows("meeting", "6 votes");

  for (const player of players.filter((it) => it !== victim))
    await player.do("vote", { targetId: player === caught ? witness.id : caught.id });
  yield await shows("ejection", "An impostor.");

  await clock.advance(seconds(60));
  yield await shows("closed", "Predictions closed");

  await clock.advance(seconds(100));
  yield await shows("results", /^\+\d+$/);

  await host.do("restart");
  await host.do("start");
  await say(["Uche", "!1 50"]);
  await host.do("end");
  yield await shows("abandoned", "Every stake is returned");
}

/** Paints a picture behind the page, as a video would be. */
export async function layOver(page: Page, backdrop: string): Promise<void> {
  await page.evaluate((backdrop) => {
    Object.assign(document.documentElement.style, { background: backdrop, height: backdrop && "100%" });
  }, backdrop);
}
