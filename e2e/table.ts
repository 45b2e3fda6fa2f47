// A round set up over HTTP, with a phone put into any seat.
import type { Browser, BrowserContextOptions } from "playwright-core";
import type { CampusView } from "../src/games/campus/contract/view.ts";
import { ApiPlayer } from "../src/testing/api-client.ts";
import { waysToward } from "../src/world/graph.ts";
import { asOnLan } from "./browser.ts";
import { Phone } from "./phone.ts";

export async function seatPlayers(url: string, request: object, names: string[]): Promise<ApiPlayer[]> {
  const host = await ApiPlayer.create(url, request);
  const players = [host];
  for (const name of names) players.push(await ApiPlayer.join(url, host.code, name));
  return players;
}

export async function deal(players: ApiPlayer[]) {
  const [host] = players;
  await host?.do("start");
  const roles = await Promise.all(players.map(async (player) => (await player.view()).me?.role));
  const playing = (role: string) => players.filter((_, seat) => roles[seat] === role);
  return { host, impostors: playing("impostor"), crew: playing("crew") };
}

export async function walk(player: ApiPlayer, goal: string): Promise<void> {
  for (let view: CampusView = await player.view(); view.me && view.me.location !== goal; ) {
    view = await player.do("move", { location: waysToward(view.links, view.me.location, goal)[0] });
  }
}

/** Its clock stands still like a test server's, so that no card or toast goes while it is being looked at. */
export async function stillPhone(
  browser: Browser,
  name: string,
  options: BrowserContextOptions = {},
): Promise<Phone> {
  const phone = await Phone.open(browser, name, { reducedMotion: "reduce", ...options });
  await phone.page.clock.setFixedTime(1_800_000_000_000);
  return phone;
}

export async function sitDown({ page }: Phone, player: ApiPlayer): Promise<void> {
  const seats = [{ ...player.credentials, playerId: player.id }];
  await page.addInitScript((seats) => {
    localStorage["camp-us.device"] ??= JSON.stringify({ version: 1, seats });
  }, seats);
  await page.goto(asOnLan(player.url));
}
