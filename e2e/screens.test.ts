import { expect, test } from "vitest";
import { CAMPUSES } from "../src/games/campus/content/campuses.ts";
import { ApiPlayer, NO_WAITING } from "../src/testing/api-client.ts";
import { asOnLan } from "./browser.ts";
import { useStage } from "./stage.ts";
import { deal, seatPlayers, walk } from "./table.ts";

const NAMES = [
  "Bolu",
  "Ọláolúwa",
  "WWWWWWWWWWWWWWWWWWWW",
  "<b>Kemi</b>",
  "عائشة",
  "Chukwuemeka Okonkwo",
  "Tega",
];

const stage = useStage();
const { newPhone, phoneFor, look } = stage;

const dealRound = async (request) => deal(await seatPlayers(stage.server.url, request, NAMES));

test("the entry and the lobby", async () => {
  const host = await newPhone("Ada");
  await host.page.goto(asOnLan(stage.server.url));
  await look(host, "entry", "Nobody knows who");
  await host.tap("Join room");
  await look(host, "entry-error", "Type the room's code");

  const link = await host.createRoom(asOnLan(stage.server.url));
  await host.page.getByRole("img", { name: "QR code of the invite link" }).waitFor();
  await look(host, "lobby-empty", "Needs 4 more");
  const seat = await host.api(stage.server.url);
  for (const name of NAMES.slice(1)) await ApiPlayer.join(stage.server.url, seat.code, name);
  await seat.do("add-bot", { count: 2 });
  await seat.do("configure", { settings: { joinPolicy: "approve" } });

  const guest = await newPhone("Bolu", { contrast: "more" });
  await guest.followInvite(link);
  await look(guest, "knocking", "Waiting for the host");
  await look(host, "lobby-host", "Waiting to be let in");
  await host.tap("Let in Bolu");
  await look(guest, "lobby-guest-sunlight", "Waiting for Ada to start");

  await host.page.getByText("All settings").tap();
  await host.page.getByLabel("Meeting chat").scrollIntoViewIfNeeded();
  await look(host, "lobby-settings", "Kill cooldown");
  await host.tap("Cameras on");
  await host.page.getByLabel("Bots").selectOption({ index: 2 });
  await expect
    .poll(async () => (await seat.view()).settings)
    .toMatchObject({ cameras: false, crewBots: "hard", impostorBots: "hard" });
  await host.tap("Menu");
  await look(host, "lobby-menu", "Host's tools");

  const watcher = await newPhone("");
  await watcher.page.goto(link);
  await watcher.tap("Watch");
  await watcher.tap("Crew 0");
  await look(watcher, "lobby-watching", "Crew 1");

  const secondTab = await guest.page.context().newPage();
  await secondTab.goto(link);
  await look(guest, "other-tab", "open in another tab");
});

test("a round", async () => {
  const { host, impostors, crew } = await dealRound({
    settings: { ...NO_WAITING, chat: "text", audienceDelaySeconds: 0 },
  });
  const [killer] = impostors;
  const [witness, victim, third] = crew;
  const [killerPhone, witnessPhone, victimPhone] = [
    await phoneFor(killer),
    await phoneFor(witness),
    await phoneFor(victim),
  ];
  await look(witnessPhone, "role-crew", "You are crew");
  await look(killerPhone, "role-impostor", "You are an impostor");
  for (const phone of [killerPhone, witnessPhone, victimPhone]) await phone.tap("Got it");
  await look(witnessPhone, "mission-crew", "7 here");

  await killerPhone.tap("Kill");
  await look(killerPhone, "kill-picker", "Kill whom?");
  await killerPhone.tap("Close");
  await killerPhone.tap("Actions");
  await look(killerPhone, "menu-impostor", "Comms Jammed");
  await killerPhone.tap(/^Lights Out/);
  await look(witnessPhone, "mission-dark", "in the dark");

  const { fixAt } = (await killer.view()).sabotage;
  for (const player of [killer, victim]) await walk(player, fixAt);
  await victim.do("fix-sabotage");
  await look(killerPhone, "mission-impostor", "now!");
  await killer.do("fix-sabotage");
  await walk(witness, fixAt);
  await killer.do("kill", { targetId: victim.id });
  await look(victimPhone, "killed", "killed you");
  await victimPhone.tap("Haunt the campus");
  await look(victimPhone, "mission-ghost", "crew ghost");
  await look(witnessPhone, "mission-body", /x .* killed/);

  const watcher = await newPhone("");
  await watcher.page.goto(`${asOnLan(stage.server.url)}/room/${host.code}?watch`);
  await look(watcher, "mission-watching", "You are watching");

  await witnessPhone.tap("Report");
  await third.do("say", { line: "ask", playerId: killer.id });
  await killer.do("say", { line: "alibi", location: "main-library" });
  await witness.do("say", { line: "saw-kill", playerId: killer.id, location: fixAt });
  await third.do("chat", { text: "Abeg make we vote <i>sharp sharp</i>" });
  await look(witnessPhone, "meeting-say", "sharp sharp");
  await witnessPhone.tap("Seen at");
  await look(witnessPhone, "meeting-draft", "I see … for …");
  await witnessPhone.tap("What I saw");
  await look(witnessPhone, "meeting-sightings", "Only you see this");
  await third.do("vote", { targetId: "skip" });
  await witnessPhone.tap("Vote");
  await witnessPhone.page.locator(".ballot button:enabled").nth(2).tap();
  await look(witnessPhone, "meeting-vote", "Confirm: eject");
  await look(watcher, "meeting-watching", "1 of 7 voted");

  for (const player of [...impostors, ...crew].filter((player) => player !== victim && player !== third)) {
    await player.do("vote", { targetId: killer.id });
  }
  await look(witnessPhone, "verdict", "was ejected");
  await witnessPhone.tap("Continue");

  await stage.server.clock.advance(80_000);
  await witnessPhone.unlock();
  await look(witnessPhone, "nudge", "Still there?");

  await impostors[1].do("leave");
  await look(witnessPhone, "results", "Crew win");
});

test.each(CAMPUSES.map(({ id }) => id))("the dial of %s", async (campus) => {
  const { crew } = await dealRound({ campus });
  const phone = await phoneFor(crew[0]);
  await phone.tap("Got it");
  await look(phone, `dial-${campus}`, "7 here");
});
