import { type Browser, chromium } from "playwright-core";
import { findChromium } from "../tools/setup/find-chromium.mjs";

/** A name for the loopback address. A page opened under it has no secure context, as on a LAN. */
const LAN_NAME = "campus.test";

export const asOnLan = (url: string): string => url.replace("127.0.0.1", LAN_NAME);

export function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("There is no Chromium. `npm test` installs one.");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
