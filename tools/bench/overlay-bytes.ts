import { asOnLan, launchBrowser } from "../../e2e/browser.ts";
import { streamer } from "../../src/testing/campus/stream.ts";

/** Every HTTP response, with its headers, from a cold load until a ten-player round is drawn. Fonts are left out. */
export async function overlayBytes(url: string): Promise<number> {
  const stream = await streamer(url);
  const host = await stream.host();
  await host.do("add-bot", { count: 9 });
  await host.do("start");
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const sizes: Promise<number>[] = [];
    page.on("request", (request) => {
      if (request.resourceType() === "font") return;
      sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
    });
    await page.goto(`${asOnLan(url)}/overlay/${stream.overlayKey}`);
    await page.getByLabel("Map").waitFor();
    return (await Promise.all([...sizes])).reduce((sum, size) => sum + size, 0);
  } finally {
    await browser.close();
  }
}
