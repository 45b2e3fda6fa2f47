// From invite link to lobby, on a cold cache and a slow phone.
import type { Browser } from "playwright-core";
import { asOnLan } from "../../e2e/browser.ts";
import { Phone } from "../../e2e/phone.ts";
import { ApiPlayer } from "../../src/testing/api-client.ts";

export interface Link {
  kilobitsPerSecond: number;
  roundTripMs: number;
}

const CPU_SLOWDOWN = 4;

/** Runs in the page. It joins the moment that the form is there, which leaves the typing out. */
function joinAtOnce(): void {
  let joined = false;
  const observer = new MutationObserver(() => {
    const name = document.querySelectorAll("input")[1];
    if (!joined && name) {
      joined = true;
      // After a frame, since nobody can type into a form that hasn't been painted.
      requestAnimationFrame(() =>
        setTimeout(() => {
          name.value = "Ada Obi";
          name.dispatchEvent(new Event("input"));
          setTimeout(() => name.form?.requestSubmit());
        }),
      );
    }
    if (!document.querySelector('ul[aria-label="Players"]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("lobby")));
  });
  observer.observe(document, { childList: true, subtree: true });
}

export async function coldLoad(browser: Browser, url: string, { kilobitsPerSecond, roundTripMs }: Link) {
  const host = await ApiPlayer.create(url);
  await host.do("add-bot", { count: 8 });
  const phone = await Phone.open(browser, "Ada Obi");
  const { page } = phone;
  const devtools = await page.context().newCDPSession(page);
  const bytesPerSecond = (kilobitsPerSecond * 1000) / 8;
  await devtools.send("Network.enable");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: roundTripMs,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });

  const requests = new Map<string, { url: string; askedAt: number; bytes: number }>();
  devtools.on("Network.requestWillBeSent", ({ requestId, request, wallTime }) => {
    requests.set(requestId, { url: request.url, askedAt: wallTime * 1000, bytes: 0 });
  });
  devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    const request = requests.get(requestId);
    if (request) request.bytes = encodedDataLength;
  });

  await page.addInitScript(joinAtOnce);
  await page.goto(`${asOnLan(url)}/room/${host.code}`, { waitUntil: "commit" });
  const mark = await page.waitForFunction(
    () =>
      performance.getEntriesByName("lobby").map(({ startTime }) => [startTime, performance.timeOrigin])[0],
    undefined,
    { polling: 250 },
  );
  const [ms = Number.NaN, origin = 0] = (await mark.jsonValue()) ?? [];
  // Then everything else that a round will need.
  await host.do("start");
  await phone.sees("Got it");
  await page.waitForFunction(() => [...document.fonts].some(({ status }) => status === "loaded"));
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  await phone.close();

  const all = [...requests.values()].filter((request) => !request.url.startsWith("data:"));
  const total = (some: typeof all) => some.reduce((sum, { bytes }) => sum + bytes, 0);
  const fonts = all.filter((request) => request.url.endsWith(".woff2"));
  const rest = all.filter((request) => !fonts.includes(request));
  return {
    ms,
    bytesToLobby: total(rest.filter(({ askedAt }) => askedAt <= origin + ms)),
    bytesInAll: total(rest),
    fontBytes: total(fonts),
  };
}
