import { expect, test } from "vitest";
import { seconds } from "../../../../engine/time.ts";
import { ApiPlayer, post } from "../../../../testing/api-client.ts";
import { BOT, goOnAir, mockTwitch } from "../../../../testing/campus/on-air.ts";
import { CHANNEL, chatter, statusOf } from "../../../../testing/campus/stream.ts";
import { serve } from "../../../../testing/serve.ts";

const chatOf = async (host) => (await statusOf(host)).chat;
const readers = (twitch) => twitch.nicksIn(CHANNEL).filter((nick) => nick.startsWith("justinfan"));

test("a streamed round, through a dropped connection and a RECONNECT", async () => {
  const { twitch, server, host, players, audience, deal, say } = await goOnAir(
    { twitchChannel: "https://www.twitch.tv/CatInLens", chatSabotage: true, roundSeconds: 120 },
    BOT,
  );
  const predictions = async () => (await fetch(`${server.url}/api/rooms/${host.code}/predictions`)).json();
  await expect.poll(async () => (await statusOf(host)).bot).toBe("connected");
  expect(readers(twitch)).toHaveLength(1);
  await say(["Kemi", "!crew"], ["Kemi", "!1"]);
  const { impostor, crew } = await deal();
  const nameAt = (seat) => ["Ada", "Bolu", "Chidi", "Dayo", "Ọláolúwa", "Femi"][seat - 1];
  const [right, wrong] = [impostor.seat, crew[0].seat];

  const early = twitch.line(CHANNEL, chatter("Tunde"), `!${wrong}`);
  const repeated = twitch.line(CHANNEL, chatter("Kemi"), `!${right}`, { "tmi-sent-ts": "" });
  await say(
    repeated,
    ["Kemi", `!${wrong} 40`, { "tmi-sent-ts": "" }],
    repeated,
    ["Tunde", `@Kemi !${right}   50 \u034f`, { "reply-parent-msg-id": "an-id" }],
    early,
    ["Zainab", "\u0001ACTION !imposter 10\u0001"],
    ["Zainab", `${right} is so sus`],
    ["Renamed", `!${right}`, { "user-id": "id-Zainab" }],
    ["Outsider", `!${wrong}`, { "source-room-id": "2000" }],
    "not even IRC",
  );
  expect(await predictions()).toMatchObject({
    crew: 1,
    impostor: 1,
    total: 2,
    suspects: [
      { seat: right, name: nameAt(right), votes: 2 },
      { seat: wrong, name: nameAt(wrong), votes: 1 },
    ],
    sus: [],
  });
  expect((await statusOf(host)).lastCommand).toMatchObject({
    name: "Renamed",
    text: `!${right}`,
    refused: null,
  });

  await say(["Tunde", "!points"]);
  await say(
    ["Kemi", "!points"],
    ["Zainab", "!POINTS"],
    ["Kemi", "!points"],
    ["Kemi", "!help"],
    ["Tunde", "!help"],
  );
  await server.clock.advance(seconds(2) - 1);
  expect(twitch.said).toEqual([{ channel: CHANNEL, text: "Points: @Tunde 100 (50 staked)." }]);
  await server.clock.advance(seconds(3));
  await expect.poll(() => twitch.said.length).toBe(2);
  await server.clock.advance(1);
  await expect
    .poll(() => twitch.said.map(({ text }) => text).slice(1))
    .toEqual([
      expect.stringMatching(/^CAMP-US: .*!sus/),
      "Points: @Kemi 100 (40 staked), @Zainab 100 (10 staked).",
    ]);

  twitch.dropAll();
  await expect.poll(() => chatOf(host)).toBe("reconnecting");
  await server.clock.advance(seconds(1));
  await expect.poll(() => chatOf(host)).toBe("connected");
  await impostor.player.do("sabotage");
  await say(["Kemi", "!comms"], ["Tunde", "!lights"], ["Zainab", "!Lights"]);
  await server.clock.advance(seconds(38));
  expect((await audience()).sabotage.type).toBe("lights");

  await crew[0].player.do("meeting");
  const [old] = readers(twitch);
  twitch.askToReconnect();
  twitch.send(CHANNEL, [twitch.line(CHANNEL, chatter("Kemi"), "!sus ola")]);
  await expect.poll(() => readers(twitch)).toEqual([expect.not.stringMatching(`^${old}$`)]);
  await expect.poll(async () => (await statusOf(host)).bot).toBe("connected");
  await expect.poll(() => twitch.nicksIn(CHANNEL).length).toBe(2);
  await say(["Tunde", "!sus 5"], ["Zainab", "!sus @Bolu"], ["Uche", "!sus nobody"]);
  const { audienceId } = (await post(server.url, "audience", { code: host.code })).body;
  await post(server.url, "action", {
    code: host.code,
    action: "audience-sus",
    payload: { audienceId, seat: 5 },
  });
  expect((await predictions()).sus).toEqual([
    { seat: 5, name: "Ọláolúwa", votes: 3 },
    { seat: 2, name: "Bolu", votes: 1 },
  ]);
  expect((await audience()).meeting.voted).toEqual([]);
  for (const player of players) await player.do("vote", { targetId: "skip" });

  await server.clock.advance(seconds(60));
  await say(["Uche", `!${right}`]);
  expect((await statusOf(host)).lastCommand.refused).toMatch(/closed/);
  await server.clock.advance(seconds(30));
  await expect
    .poll(async () => (await audience()).crowd.payout?.winners)
    .toEqual([
      { name: "Tunde", points: 100 + 5 * 50 },
      { name: "Zainab", points: 100 + 20 + 10 },
    ]);
  await say(["Kemi", "!top"]);
  await expect
    .poll(() => twitch.said.at(-1).text)
    .toBe("Leaderboard: 1. Tunde 450, 2. Zainab 230, 3. Kemi 60.");
  expect((await audience()).feed.join()).not.toMatch(/Kemi|Tunde|Zainab/);

  twitch.ban(CHANNEL, chatter("Tunde"));
  await expect.poll(async () => JSON.stringify((await audience()).crowd)).not.toContain("Tunde");
  for (const player of players) await player.do("leave");
  await expect.poll(() => twitch.nicksIn(CHANNEL)).toEqual([]);
});

test("a channel that doesn't exist, or is suspended, is said to be so and asked for again", async () => {
  const twitch = await mockTwitch();
  const server = await serve({ TWITCH_IRC_URL: twitch.url });
  const host = await ApiPlayer.create(server.url, {
    settings: { twitchChannel: "misspelt", awaySeconds: 300 },
  });
  await expect.poll(() => twitch.received).toContain("JOIN #misspelt");
  expect(await chatOf(host)).toBe("connecting");
  await server.clock.advance(seconds(10));
  expect(await chatOf(host)).toBe("not-found");
  twitch.channels.push("misspelt");
  await server.clock.advance(seconds(60));
  await expect.poll(() => chatOf(host)).toBe("connected");

  twitch.suspended.add("another");
  expect((await host.try("set-stream", { twitchChannel: "two words" })).body.error).toMatch(
    /must be a Twitch channel/,
  );
  await host.do("set-stream", { twitchChannel: "@Another" });
  await expect.poll(() => chatOf(host)).toBe("suspended");
  await expect.poll(() => twitch.nicksIn("misspelt")).toEqual([]);
  await host.do("configure", { settings: { twitchChannel: "" } });
  expect(await chatOf(host)).toBe("none");
});

test("it backs off from a server that is down, and comes back after its own restart", async () => {
  const { twitch, server, host, audience, say } = await goOnAir();
  twitch.up = false;
  twitch.dropAll();
  await expect.poll(() => chatOf(host)).toBe("reconnecting");
  const before = twitch.connectionsEver;
  for (let second = 0; second < 20; second++) {
    await server.clock.advance(seconds(1));
    await host.view();
  }
  expect(twitch.connectionsEver - before).toBeGreaterThanOrEqual(2);
  expect(twitch.connectionsEver - before).toBeLessThanOrEqual(10);
  twitch.up = true;
  await server.stop();
  await server.start();
  await expect.poll(() => readers(twitch).length).toBe(1);
  await say(["Kemi", "!crew"]);
  expect((await audience()).predictions.crew).toBe(1);
});

test("with a refused token chat is still read, and is answered on the overlay", async () => {
  const { twitch, server, host, audience, say } = await goOnAir({}, { ...BOT, TWITCH_BOT_TOKEN: "stale" });
  await expect.poll(async () => (await statusOf(host)).bot).toBe("refused");
  expect(server.faults.splice(0).map(String)).toEqual([expect.stringContaining("TWITCH_BOT_TOKEN")]);
  await say(["Kemi", "!points"], ["n1gger", "!points"], ["Tunde", "!help"]);
  expect((await audience()).crowd.answers.points).toEqual([{ name: "Kemi", points: 100 }]);
  await server.clock.advance(seconds(4));
  expect((await audience()).crowd.answers).toMatchObject({
    help: true,
    points: [{ name: "A viewer", points: 100 }],
  });
  expect(twitch.said).toEqual([]);
});

test("the bot keeps out of channels that aren't on its list", async () => {
  const { twitch, host } = await goOnAir({}, { ...BOT, TWITCH_BOT_CHANNELS: "another" });
  expect((await statusOf(host)).bot).toBe("none");
  expect(twitch.connectionsEver).toBe(1);
});

test("a host who keeps changing the channel can't make the server flood Twitch", async () => {
  const { twitch, server, host } = await goOnAir({}, BOT);
  for (let flip = 1; flip <= 40; flip++)
    await host.do("set-stream", { twitchChannel: flip % 2 ? "another" : CHANNEL });
  expect(twitch.connectionsEver).toBeLessThanOrEqual(15);
  await server.clock.advance(seconds(10));
  await expect.poll(() => statusOf(host)).toMatchObject({ chat: "connected", bot: "connected" });
});
