// The `camp-us` command.
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { version } from "../../package.json";
import { banner } from "./banner.ts";
import { readConfig, SetupError } from "./config.ts";
import { startServer } from "./server.ts";

const HELP = `Usage: camp-us [--help | --version]

Serves CAMP-US. It is set up by environment variables:

  PORT, HOST          where to listen (5000, every interface)
  DATA_DIR            the folder of the database (./data)
  BASE_PATH           serve everything under a prefix, such as /game
  PUBLIC_URL          the address in invite links and link previews
  ALLOWED_ORIGINS     other sites that may call the API, with commas between them
  TRUST_PROXY         how many proxies stand in front (0)
  MAX_ROOMS           rooms in play at once (500)
  MAX_AUDIENCE        viewers on one room's watch page (500)
  POLL_HOLD_SECONDS   how long a poll may be held (20)
  RATE_LIMITS         on or off (on)
  TWITCH_IRC_URL      where Twitch's chat is read, or off (Twitch itself)
  TWITCH_BOT_TOKEN    lets the game answer in chat, as the account TWITCH_BOT_NAME
  TWITCH_BOT_CHANNELS the only channels that it may answer in (any)`;

async function serve(): Promise<void> {
  const config = readConfig(process.env);
  const log = pino();
  const server = await startServer({
    config,
    siteDirectory: fileURLToPath(new URL("../public", import.meta.url)),
    onFault: (err) => log.error({ err }),
  });
  let stopping = false;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      // npm passes on the signal that the terminal has already sent.
      if (!stopping) void server.stop().then(() => process.exit(0));
      stopping = true;
    });
  }
  console.log(banner(config, server.port));
}

const [argument] = process.argv.slice(2);
try {
  if (argument === undefined) await serve();
  else if (argument === "--help" || argument === "-h") console.log(HELP);
  else if (argument === "--version") console.log(version);
  else throw new SetupError(`camp-us doesn't know "${argument}". See camp-us --help.`);
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
