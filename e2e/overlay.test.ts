import { expect, test } from "vitest";
import { ask, streamer } from "../src/testing/campus/stream.ts";
import { asOnLan } from "./browser.ts";
import { BACKDROPS, FULL_HD, layOver, overlayStates } from "./overlay-states.ts";
import { useStage } from "./stage.ts";

const stage = useStage();

const WIDEST = [..."ABCDEFGHJKMNPQRS"].map((letter) => letter.padEnd(20, "W"));
const NAMES = ["Ada", "<b>Kemi</b>", "عائشة", "Ọláolúwa", ...WIDEST];

const newScreen = () =>
  stage.newPhone("", { isMobile: false, hasTouch: false, reducedMotion: "no-preference" });

/** Runs in the page. */
function overlayFaults() {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const textsIn = (plate) => plate.innerHTML.replace(/<[^>]*>/g, " ");
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (size < 28) faults.push(`"${node.data}" is ${size}px`);
    if (!element.closest(".plate")) faults.push(`"${node.data}" is on no plate`);
  }
  for (const plate of all(".plate")) {
    const { left, top, right, bottom } = plate.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      faults.push(`${plate.ariaLabel} is cut off`);
    if (innerWidth > innerHeight && left < 0.6 * innerWidth && right > 0.4 * innerWidth)
      faults.push(`${plate.ariaLabel} covers the middle`);
    if (plate.scrollWidth > plate.clientWidth) faults.push(`${plate.ariaLabel} spills`);
    const shares = textsIn(plate).match(/\d+(?=%)/g) ?? [100];
    if (shares.reduce((sum, share) => sum + Number(share), 0) !== 100)
      faults.push(`${plate.ariaLabel} has ${shares}%`);
  }
  for (const line of all('[aria-label="Command"] .cut, [aria-label="Sabotage vote"] .cut')) {
    if (line.scrollWidth > line.clientWidth) faults.push(`"${line.textContent}" is cut short`);
  }
  if (all(".map circle").length > all(".map text:not(.heads)").length) faults.push("a place has no label");
  if (document.getAnimations().length > 0) faults.push("something moves");
  if (all("button, a, input, audio, video").length > 0) faults.push("something can be tapped or heard");
  if (document.body.textContent.includes("typed words")) faults.push("typed chat shows");
  return faults;
}

/** Runs in the page. Counts the pixels that are painted clear of every plate, or let the video through inside one. */
async function strayPixels(png) {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const plates = [...document.querySelectorAll(".plate")].map((plate) => plate.getBoundingClientRect());
  const counts = { clear: 0, painted: 0, seeThrough: 0 };
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const [x, y, alpha] = [pixel % image.width, Math.floor(pixel / image.width), data[4 * pixel + 3]];
    const within = (by) =>
      plates.some((it) => x >= it.left - by && x <= it.right + by && y >= it.top - by && y <= it.bottom + by);
    if (!within(2)) counts[alpha === 0 ? "clear" : "painted"]++;
    else if (alpha < 255 && within(-4)) counts.seeThrough++;
  }
  return counts;
}

test("every state fits, is legible and leaves the video clear, with twenty players of the widest names", async () => {
  const { page } = await newScreen();
  const { server, twitch } = stage;
  const states = [];
  for await (const state of overlayStates({ server, twitch, page }, NAMES, "babcock")) {
    states.push(state);
    for (const [shape, size] of Object.entries(FULL_HD)) {
      await page.setViewportSize(size);
      await expect
        .poll(() => page.evaluate(overlayFaults), { message: `${state} in ${shape}`, timeout: 3000 })
        .toEqual([]);
      for (const [name, backdrop] of process.env.CI ? [] : Object.entries(BACKDROPS)) {
        await layOver(page, backdrop);
        await page.screenshot({ path: `screenshots/overlay-${state}-${shape}-${name}.png` });
      }
    }
    await layOver(page, "");
    await page.setViewportSize({ width: 854, height: 480 });
    const png = await page.screenshot({ omitBackground: true });
    const pixels = await page.evaluate(strayPixels, png.toString("base64"));
    expect(pixels, state).toMatchObject({ painted: 0, seeThrough: 0 });
    expect(pixels.clear, state).toBeGreaterThan((854 * 480) / 3);
  }
  expect(states).toHaveLength(10);
});

test("with no WebSockets it follows its owner, rides out a restart, and goes clear when it is replaced", async () => {
  const { server } = stage;
  const screen = await newScreen();
  const { page } = screen;
  await page.routeWebSocket(/./, (socket) => socket.close());
  const stream = await streamer(server.url);
  await page.goto(`${asOnLan(server.url)}/overlay/${stream.overlayKey}`);
  await screen.sees("Test card");
  const before = await page.locator(".clock").innerText();
  await server.clock.advance(5000);
  await page.locator(".clock").filter({ hasNotText: before }).waitFor();
  await page.evaluate(() => Object.assign(window, { sameLoad: true }));

  const first = await stream.host({ displayName: "Bolu" });
  await screen.sees("Bolu");
  await server.stop();
  await page.waitForEvent("requestfailed");
  await screen.sees("Bolu");
  await server.start();
  await first.do("add-bot");
  await screen.sees("2 players");
  await stream.call("change", { layout: { corner: "bottom-right", hidden: ["watch"] } });
  await stream.host({ displayName: "Chidi" });
  await screen.sees("Chidi");
  expect(await page.getByText("Watch and predict").count()).toBe(0);
  expect((await page.getByLabel("Status").boundingBox()).y).toBeGreaterThan(333);

  await stream.call("replace", { overlayKey: stream.overlayKey });
  await page.locator(".plate").first().waitFor({ state: "detached" });
  expect(await page.evaluate(() => [document.body.textContent, window.sameLoad])).toEqual(["", true]);
  expect(
    (await ask(server.url, "overlay", { overlayKey: stream.overlayKey, tab: "an-overlay" })).status,
  ).toBe(404);
});
