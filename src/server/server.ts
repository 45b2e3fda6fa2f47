import type { Clock } from "../engine/time.ts";
import { uptimeClock } from "./clock.ts";
import { type Config, SetupError } from "./config.ts";
import { GAMES } from "./games.ts";
import { buildApp } from "./http/app.ts";
import { readSite } from "./http/site.ts";
import { Keys, randomKey } from "./keys.ts";
import { RateLimits } from "./limits.ts";
import { audienceSideOf } from "./rooms/audience-side.ts";
import { Desk } from "./rooms/desk.ts";
import { Directory } from "./rooms/directory.ts";
import type { CarryOut } from "./rooms/effects.ts";
import type { Staff } from "./rooms/live-room.ts";
import { SqliteStore } from "./store/sqlite.ts";
import type { Store } from "./store/store.ts";

export interface ServerOptions {
  config: Config;
  /** The built pages. */
  siteDirectory: string;
  onFault(error: unknown): void;
  /** These three are for tests and benchmarks. */
  store?: Store;
  clock?: Clock;
  newSeed?(): string;
}

export interface Server {
  port: number;
  /** Finishes the writes under way. Clients find their seats again when a server is back. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { config, onFault, newSeed = randomKey } = options;
  const site = readSite(options.siteDirectory);
  const store = options.store ?? new SqliteStore(config.dataDir);
  const keys = new Keys(await store.secret());
  const clock = options.clock ?? uptimeClock(await store.lastTime());
  const services = new Map(
    GAMES.flatMap(({ game, open }) =>
      open ? [[game.id, open({ config, store, keys, clock, onFault })]] : [],
    ),
  );
  const carryOut: CarryOut = async (game, effect) => {
    const service = services.get(game);
    if (!service) throw new Error(`${game} has no service to carry out "${effect.action}".`);
    return service.carryOut(effect);
  };
  const staff: Staff = {
    carryOut,
    attend: (room) => services.get(room.loop.room.state.game)?.attend?.(audienceSideOf(room)),
    maxAudience: config.maxAudience,
  };
  const directory = new Directory({ games: GAMES.map(({ game }) => game), store, clock, staff, onFault });
  const limits = new RateLimits(config.rateLimits);
  const desk = new Desk({ games: GAMES, directory, keys, limits, maxRooms: config.maxRooms, newSeed });
  const app = await buildApp(
    { config, desk, services: [...services.values()], build: site.build, onFault },
    site,
  );

  const listen = (host: string) => app.listen({ port: config.port, host });
  try {
    // The port comes first: a second server started by mistake must fail before it touches a room.
    await (config.host ? listen(config.host) : listen("::").catch(() => listen("0.0.0.0")));
  } catch (error) {
    await store.close();
    throw new SetupError(whyNotListening(error, config));
  }
  await directory.start();

  const address = app.server.address();
  return {
    port: typeof address === "object" && address ? address.port : config.port,
    async stop() {
      await directory.stop();
      for (const service of services.values()) await service.stop?.();
      for (const socket of app.websocketServer.clients) socket.terminate();
      await app.close();
      await store.close();
    },
  };
}

function whyNotListening(error: unknown, { port, host }: Config): string {
  const code = error instanceof Error && "code" in error ? error.code : error;
  if (code === "EADDRINUSE") return `PORT ${port} is in use. Stop what is using it, or set PORT to another.`;
  if (code === "EACCES")
    return `PORT ${port} needs more rights than this user has. Set PORT to 1024 or above.`;
  return `HOST ${host ?? "(every interface)"} can't be listened on (${code}).`;
}
