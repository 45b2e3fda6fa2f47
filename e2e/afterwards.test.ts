// What carries from round to round: the Passport, clout and the spotlight, the replay and the result card.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seconds } from "../src/engine/time.ts";
import { NO_WAITING } from "../src/testing/api-client.ts";
import { asOnLan } from "./browser.ts";
import { useStage } from "./stage.ts";
import { deal, seatPlayers, walk } from "./table.ts";

const stage = useStage();
const { newPhone, phoneFor, look, pass } = stage;

const NAMES = ["Ọláolúwa", "<b>Kemi</b>", "عائشة", "WWWWWWWWWWWWWWWWWWWW", "Efe"];

async function downloaded(phone, button) {
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap(button)]);
  return readFileSync(await download.path());
}

test("a round is replayed with its lies marked, earns clout for the next, and goes into a Passport that can move", async () => {
  const players = await seatPlayers(stage.server.url, { settings: NO_WAITING }, NAMES);
  const [ada] = players;
  const phone = await phoneFor(ada);
  const asked = [];
  phone.page.on("request", (request) => asked.push(request.url()));
  await phone.sees("No rounds yet");
  await phone.tap("Puppeteer");
  await phone.sees("you forge a line");

  const {
    impostors: [impostor],
    crew,
  } = await deal(players);
  const [victim, finder] = crew.filter((player) => player !== ada);
  await phone.tap("Got it");
  await phone.tap("Actions");
  await phone.page.getByRole("dialog").getByRole("button", { name: "Hard at work" }).tap();
  await look(phone, "forgery", "will lie about");
  await phone.tap("Close");
  for (const player of [impostor, victim]) await walk(player, "amina");
  await pass(seconds(12));
  await impostor.do("kill", { targetId: victim.id });
  await walk(impostor, "sports-centre");
  await pass(seconds(9));
  await walk(finder, "amina");
  await finder.do("report");
  await finder.do("say", { line: "ask", playerId: ada.id, ago: 5 });
  await phone.tap("Answer");
  await phone.sees("(As you saw it.)");
  await phone.tap("Say it");
  await phone.sees("5 s before");
  await impostor.do("say", { line: "alibi", location: "moremi", ago: 8 });
  await finder.do("say", {
    line: "accuse",
    playerId: crew.find((player) => ![victim, finder].includes(player)).id,
  });
  for (const voter of players) if (voter !== victim) await voter.do("vote", { targetId: impostor.id });
  await phone.sees("1 round with people");
  expect(asked.filter((url) => /replay|Afterwards/.test(url))).toEqual([]);

  await phone.tap("Watch the replay");
  await phone.tap("Next");
  await look(phone, "replay-kill", /killed .* at Amina Hall/);
  await phone.page.getByRole("slider").press("End");
  await look(phone, "replay-end", "was ejected");
  expect(await phone.page.locator(".truth").allTextContents()).toEqual(["Mistaken", "Lie", "True"]);
  await phone.page.getByRole("dialog").getByRole("button", { name: "Share the result" }).tap();
  await look(phone, "result-card", "Save picture");
  const picture = await downloaded(phone, "Save picture");
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  await phone.tap("Close");

  await phone.tap("Play again");
  await look(phone, "lobby-passports", "1 round with people");
  await deal(players);
  await finder.do("meeting");
  await phone.tap(/^Spotlight/);
  await look(phone, "spotlight-picker", "only they can speak");
  await phone.tap("Efe");
  await finder.do("emote", { emote: "slam" });
  await phone.tap("Sweat");
  await look(phone, "meeting-spotlight", "only Efe can speak");
  expect(await phone.page.locator(".faces .emote").count()).toBe(2);
  await ada.do("end");

  await phone.tap("Your Passport");
  await phone.page.getByText("Move it to another phone").tap();
  await look(phone, "passport", "Bots only");
  expect(JSON.parse(await downloaded(phone, "Export"))).toMatchObject({ name: "Ada", version: 1 });
  const code = await phone.page.getByLabel("Your recovery code").inputValue();
  await phone.tap("Hide");
  await expect.poll(async () => (await finder.view()).passports).toEqual({});

  const second = await newPhone("Ada");
  await second.page.goto(asOnLan(stage.server.url));
  await second.tap("Your Passport");
  await second.sees("This phone has no Passport");
  for (const key of ["Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab"]) await second.page.keyboard.press(key);
  expect(await second.page.locator(".sheet :focus").count()).toBe(1);
  await second.page.getByText("Bring one from another phone").tap();
  await second.page.getByLabel("Recovery code from the other phone").fill(code.toLowerCase());
  await second.tap("Bring it here");
  await second.sees("1 round with people");
  await second.tap("Delete");
  await second.tap("For good?");
  await second.sees("Deleted.");
});
