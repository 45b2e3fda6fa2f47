import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { serve } from "../src/testing/serve.ts";
import { asOnLan, launchBrowser } from "./browser.ts";
import { Phone } from "./phone.ts";

const NO_WAITING = {
  "Time per step (s)": 0,
  "Time at a stop (s)": 0,
  "Kill cooldown (s)": 0,
  "Sabotage cooldown (s)": 0,
  "Talk before votes (s)": 0,
  "Errands each": 1,
  "Stops per errand": 2,
};

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const everyone = (phones, deed) => Promise.all(phones.map(deed));

// Nothing here goes round the page: every step is a tap, and every fact is read from a screen.
test.each(["over sockets", "with sockets blocked"])(
  "five phones play from invite link to Play again, %s",
  async (how) => {
    const server = await serve({ RATE_LIMITS: "on" });
    const blocked = how.includes("blocked");
    const phones = await everyone(["Ada", "Bolu", "Chidi", "Dami", "Efe"], (name) =>
      Phone.open(browser, name),
    );
    onTestFinished(() => everyone(phones, (phone) => phone.close()));
    const traffic = { polls: 0, frames: 0 };
    for (const { page } of phones) {
      if (blocked) await page.routeWebSocket(/./, (socket) => socket.close());
      page.on("request", (request) => request.url().endsWith("/poll") && traffic.polls++);
      page.on("websocket", (socket) => socket.on("framereceived", () => traffic.frames++));
    }

    const [host, ...guests] = phones;
    const link = await host.createRoom(asOnLan(server.url));
    for (const guest of guests) await guest.followInvite(link);
    // Each Passport moves what is under the list, and would move it from under the tap.
    await host.page
      .getByText(/, level 1$/)
      .nth(4)
      .waitFor();
    await host.page.getByText("All settings").tap();
    for (const [label, value] of Object.entries(NO_WAITING)) {
      await host.page.getByLabel(label).fill(String(value));
      await host.page.getByLabel(label).blur();
      await expect.poll(() => guests[0].page.getByLabel(label).inputValue()).toBe(String(value));
    }
    await host.tap("Start round");

    const cards = await everyone(phones, ({ page }) => page.locator(".card h2").textContent());
    const [impostor, ...others] = phones.filter((_, seat) => cards[seat] === "You are an impostor");
    const crew = phones.filter((_, seat) => cards[seat] === "You are crew");
    expect([others.length, crew.length]).toEqual([0, 4]);
    await everyone(phones, (phone) => phone.tap("Got it"));
    const [victim, finder, ...rest] = crew;

    await finder.page.locator(".errand").tap();
    await finder.tap(/^Start/);
    await finder.sees("stop 2 of 2");

    await impostor.tap("Actions");
    await impostor.tap(/^Comms Jammed/);
    const fixPoint = await rest[0].page.locator(".alert b").textContent();
    for (const fixer of rest) {
      await fixer.walkTo(fixPoint);
      await fixer.tap(/^Fix/);
    }
    await finder.sees("Comms Jammed was fixed.");

    await everyone([finder, ...rest], (phone) => phone.walkTo("Lagoon Front"));
    await everyone([impostor, victim], (phone) => phone.walkTo("Amina Hall"));
    await impostor.tap(`Kill ${victim.name}`);
    await victim.sees(`${impostor.name} killed you`);
    await finder.walkTo("Amina Hall");
    await finder.tap("Report");

    await everyone(phones, (phone) => phone.sees("Body reported"));
    await finder.tap("Seen at");
    await finder.page.getByLabel("Who", { exact: true }).selectOption({ label: impostor.name });
    await finder.page.getByLabel("Where", { exact: true }).selectOption({ label: "Amina Hall" });
    await finder.tap("Say it");
    await rest[0].sees(`I see ${impostor.name} for Amina Hall.`);
    await rest[0].tap("Read in English");
    await rest[0].sees(`I saw ${impostor.name} at Amina Hall.`);

    for (const voter of [impostor, finder, ...rest]) {
      await voter.tap("Vote");
      await voter.tap(voter === impostor ? /^Skip/ : new RegExp(`^\\d ${impostor.name}`));
      await voter.tap(/^Confirm/);
    }
    await everyone(phones, (phone) => phone.sees("Crew win"));
    await impostor.sees("You lost");
    expect(await victim.page.getByRole("list", { name: "The impostor" }).textContent()).toContain(
      impostor.name,
    );

    await host.tap("Play again");
    await everyone(phones, (phone) => phone.sees("5 of 20"));
    expect(phones.flatMap(({ errors }) => errors)).toEqual([]);
    expect(blocked ? traffic.polls : traffic.frames).toBeGreaterThan(50);
    if (blocked) expect(traffic.frames).toBe(0);
  },
);
