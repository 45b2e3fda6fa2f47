import type { FastifyInstance, FastifyRequest } from "fastify";
import type * as z from "zod/mini";
import { missing } from "../../engine/refusal.ts";
import { ApiError, accepted } from "../failure.ts";
import { addressKey } from "../limits.ts";
import { read, requests } from "../rooms/requests.ts";
import type { Context } from "./context.ts";
import { poll } from "./poll.ts";

export function apiRoutes(app: FastifyInstance, context: Context): void {
  const { desk } = context;

  function post<T>(
    path: string,
    schema: z.ZodMiniType<T>,
    answer: (address: string, request: T, raw: FastifyRequest) => Promise<object>,
  ) {
    app.post(`/api/rooms/${path}`, async (raw) => answer(addressKey(raw.ip), read(schema, raw.body), raw));
  }

  app.get("/health", async (raw, reply) => {
    await desk.office.limits.spend("other", addressKey(raw.ip));
    reply.header("X-Build", context.build);
    return { ok: true, rooms: desk.office.directory.inPlay };
  });

  post("create", requests.create, (address, request, raw) => desk.create(address, request, raw.body));
  post("join", requests.join, (address, request) => desk.join(address, request));
  post("audience", requests.audience, (address, request) => desk.watch(address, request));

  post("state", requests.state, async (address, request) => {
    const { room, member } = await desk.identify(address, request, "watching");
    return room.viewNow(member?.id ?? null);
  });

  post("replay", requests.state, async (address, request) => {
    const { loop } = (await desk.identify(address, request, "other")).room;
    return accepted(loop.room.replay(loop.host.clock.epochOffset));
  });

  post("poll", requests.poll, async (address, request) =>
    poll(context, await desk.identifyForLiveView(address, request), request),
  );

  for (const path of ["action", "actions"]) {
    post(path, requests.action, async (address, request) => {
      const caller = await desk.actByRequest(address, request);
      if (caller === "left") return { left: true };
      return request.quiet ? { ok: true } : { room: caller.room.viewNow(caller.member?.id ?? null) };
    });
  }

  app.get("/api/rooms/:code/predictions", async (raw) => {
    const { room } = await desk.identify(addressKey(raw.ip), read(requests.state, raw.params), "other");
    const view = room.loop.view(null);
    if ("predictions" in view) return view.predictions;
    throw ApiError.of(missing("no-predictions", "This game has no predictions."));
  });
}
