import { expect, test } from "vitest";
import { seconds } from "../src/engine/time.ts";
import { CROWD_BEAT_MS } from "../src/server/rooms/crowd.ts";
import { NO_WAITING, post } from "../src/testing/api-client.ts";
import { CHANNEL, chatIn } from "../src/testing/campus/stream.ts";
import { asOnLan } from "./browser.ts";
import { useStage } from "./stage.ts";
import { deal, seatPlayers } from "./table.ts";

const stage = useStage();
const { newPhone, phoneFor, look } = stage;

const NAMES = ["Bolu", "Chidi", "Chukwuemeka Okonkwo", "Efe", "Femi"];

test("the Stream panel sets up a stream, which follows its owner into the next room", async () => {
  const { server, twitch } = stage;
  const owner = await newPhone("Ada");
  const { page } = owner;
  await owner.createRoom(asOnLan(server.url));
  await owner.tap("Stream");
  const channel = page.getByLabel("Twitch channel");
  await channel.fill("youtube.com/cat");
  await owner.tap("Save");
  await owner.sees("Type a Twitch channel's name");
  await channel.fill("https://www.twitch.tv/CatInLens?sr=a");
  await channel.press("Enter");
  await owner.sees("Chat is connected");
  await chatIn(server, twitch)(["Kemi", "!CREW 20"]);
  await look(owner, "stream-panel", "Last command: !crew 20 from Kemi");
  expect(await channel.inputValue()).toBe(CHANNEL);

  const larix = await newPhone("");
  await larix.page.goto(await page.getByLabel("Overlay address", { exact: true }).inputValue());
  await larix.sees("Crew 100%");
  await page.getByText("Corner, scale and panels").tap();
  const preview = page.frameLocator("iframe");
  await preview.getByLabel("Map").waitFor();
  await owner.tap("Map on");
  await preview.getByLabel("Map").waitFor({ state: "detached" });
  await page.getByLabel("Corner").selectOption("top-right");
  await larix.page.locator(".frame.right").waitFor();
  await look(owner, "stream-layout", "Quick chat in");

  await page.getByText("Single-use invites").tap();
  await page.getByLabel("Who can join").last().selectOption("Nobody (locked)");
  await owner.tap("Make an invite");
  const invite = await page.getByLabel("Single-use invite", { exact: true }).inputValue();
  const [guest, gatecrasher] = [await newPhone("Bolu"), await newPhone("Eve")];
  await guest.page.goto(invite);
  await look(guest, "entry-invited", "You have an invite");
  await guest.followInvite(invite);
  await guest.sees("Waiting for Ada to start");
  await gatecrasher.followInvite(invite);
  await gatecrasher.sees("That invite has been used");
  await guest.page.goto(invite);
  await guest.sees("Waiting for Ada to start");
  const { sessionToken } = await guest.api(server.url);
  expect(invite + guest.page.url()).not.toContain(sessionToken);

  await owner.tap("Close");
  await owner.tap("Menu");
  await owner.tap("Leave room");
  await owner.tap("Really leave?");
  await larix.sees("Test card");
  await owner.tap("Practise with bots");
  await larix.sees("Who is the impostor? !1 to !6");
});

test("in streamer mode crew and impostor have the same screen, with no code, until the role is held", async () => {
  const { impostors, crew } = await deal(
    await seatPlayers(stage.server.url, { settings: NO_WAITING }, NAMES),
  );
  const [killer] = impostors;
  const phones = [await phoneFor(killer), await phoneFor(crew[0])];
  const controls = [];
  for (const phone of phones) {
    await phone.tap("Actions");
    await phone.tap("Stream");
    await phone.tap("Streamer mode off");
    await phone.tap("Close");
    await phone.sees("Your role is hidden");
    await phone.tap("Got it");
    const { page } = phone;
    expect(page.url() + (await page.content())).not.toContain(killer.code);
    expect(await page.locator("#app").innerText()).not.toMatch(
      /You are (an impostor|crew)|to fake|Fake|partner\b/,
    );
    controls.push([
      await page.locator(".thumb > button").count(),
      await phone.button("Kill").evaluate((it) => it.outerHTML),
      await page.locator(".sabotages").innerHTML(),
    ]);
  }
  expect(controls[0]).toEqual(controls[1]);

  const [streamer, decoy] = phones;
  await look(streamer, "streamer-mission", "role hidden");
  await streamer.button("Hold for role").hover();
  await streamer.page.mouse.down();
  await streamer.sees("You are an impostor.");
  await streamer.page.mouse.up();
  await streamer.page.getByText("You are an impostor.").waitFor({ state: "detached" });

  const victim = (await crew[1].view()).roster.find(({ id }) => id === crew[1].id).name;
  for (const phone of [decoy, streamer]) {
    await phone.tap("Kill");
    await phone.page.getByRole("dialog").getByRole("button", { name: victim }).tap();
  }
  for (const phone of phones) await phone.sees(/Body of/);
  await decoy.button("Hold for role").focus();
  await decoy.page.keyboard.down("Space");
  await decoy.sees(`killed ${victim}`);
  await decoy.page.keyboard.up("Space");
  expect(await decoy.page.locator(".toasts").innerText()).toBe("");
  await streamer.tap("Report");
  await streamer.tap("What I saw");
  await look(streamer, "streamer-meeting", "Only you see this");
  expect(await streamer.page.locator("#app").innerText()).not.toContain("You killed");
  await streamer.page.reload();
  await streamer.sees("Body reported");
});

test("a viewer plays every game from the watch link, and never gets the code", async () => {
  const { server } = stage;
  const settings = { ...NO_WAITING, twitchChannel: CHANNEL, chatSabotage: true, roundSeconds: 100 };
  const players = await seatPlayers(server.url, { settings }, NAMES);
  const [host] = players;
  const { watchKey } = (await post(server.url, "watch-link", host.credentials)).body;
  const viewer = await newPhone("");
  const { page } = viewer;
  const received = [];
  page.on(
    "response",
    async (response) => response.url().includes("/api/") && received.push(await response.text()),
  );
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(payload)));
  async function pick(game, name) {
    await server.clock.advance(CROWD_BEAT_MS);
    const button = page.getByRole("region", { name: game }).getByRole("button", { name });
    await button.tap();
    await button.and(page.locator("[aria-pressed=true]")).waitFor();
  }

  await page.goto(`${asOnLan(server.url)}/watch/${watchKey}`);
  await pick("Who wins?", /^Impostors/);
  const {
    impostors: [impostor],
    crew,
  } = await deal(players);
  const seat = new RegExp(`^${players.indexOf(impostor) + 1} `);
  await page.getByLabel("Stake on the impostor").selectOption("Stake 50 points");
  await pick("Who is the impostor?", seat);
  await impostor.do("sabotage");
  await pick("Pick the sabotage", /^Comms/);
  await look(viewer, "watch-mission", "Pick the sabotage");
  await stage.pass(seconds(38));
  await viewer.sees("Sabotage: Comms Jammed");

  await crew[0].do("meeting");
  await pick("Who looks sus?", seat);
  await look(viewer, "watch-meeting", "It casts no vote");
  const secondTab = await page.context().newPage();
  await secondTab.goto(page.url());
  await secondTab.getByRole("region", { name: "Who looks sus?" }).locator("[aria-pressed=true]").waitFor();
  await viewer.tap("Watch here instead");
  await page.getByRole("region", { name: "Who looks sus?" }).locator("[aria-pressed=true]").waitFor();
  await stage.pass(seconds(130));
  await page.getByRole("region", { name: "Points" }).getByText("470").first().waitFor();
  await look(viewer, "watch-results", "+370");
  expect(received.join()).toContain("Chukwuemeka");
  expect(received.join() + page.url() + (await page.content())).not.toContain(host.code);
});
