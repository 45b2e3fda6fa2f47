// Every state of the overlay, over a bright and a dark picture, in both orientations.
import type { Browser } from "playwright-core";
import { BACKDROPS, FULL_HD, layOver, overlayStates } from "../../e2e/overlay-states.ts";
import { stillPhone } from "../../e2e/table.ts";
import { CHANNEL } from "../../src/testing/campus/stream.ts";
import { MockTwitch } from "../../src/testing/mock-twitch.ts";
import { TestServer } from "../../src/testing/test-server.ts";

const NAMES = ["Ada", "Bolu", "Chidi", "Dayo", "Efe", "Femi", "Hauwa", "Kemi", "Ọláolúwa", "Tega"];
const HEIGHT = 330;

export async function drawOverlayStates(browser: Browser): Promise<void> {
  const twitch = await new MockTwitch([CHANNEL]).start();
  const server = new TestServer(
    { TWITCH_IRC_URL: twitch.url, PUBLIC_URL: "https://catinlens.com/game" },
    "pictures",
  );
  try {
    await server.start();
    const { page } = await stillPhone(browser, "", { isMobile: false, timezoneId: "Africa/Lagos" });
    const rows: string[] = [];
    for await (const state of overlayStates({ server, twitch, page }, NAMES)) {
      rows.push(`<p style="margin:8px 0 2px">${state}</p>`);
      for (const size of Object.values(FULL_HD)) {
        await page.setViewportSize(size);
        for (const backdrop of Object.values(BACKDROPS)) {
          await layOver(page, backdrop);
          rows.push(
            `<img height="${HEIGHT}" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}"> `,
          );
        }
      }
    }
    const sheet = await browser.newPage({ viewport: { width: 1584, height: HEIGHT } });
    await sheet.setContent(
      `<body style="margin:8px;background:#555;color:#fff;font:16px sans-serif">${rows.join("")}`,
    );
    await sheet.screenshot({ path: "docs/overlay.jpg", quality: 55, fullPage: true });
  } finally {
    await server.dispose();
    await twitch.stop();
  }
}
