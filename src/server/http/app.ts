import compress from "@fastify/compress";
import cors from "@fastify/cors";
import websocket from "@fastify/websocket";
import Fastify, { type FastifyInstance, type FastifyRequest } from "fastify";
import { MAX_CODE_INPUT } from "../../engine/code.ts";
import { ApiError } from "../failure.ts";
import { MAX_BODY_BYTES } from "../rooms/requests.ts";
import { apiRoutes } from "./api.ts";
import type { Context } from "./context.ts";
import { sendError } from "./errors.ts";
import { isAllowedOrigin } from "./origins.ts";
import { pageRoutes } from "./pages.ts";
import type { Site } from "./site.ts";
import { socketRoute } from "./socket.ts";

const PREFLIGHT_MAX_AGE_SECONDS = 86_400;

export async function buildApp(context: Context, site: Site): Promise<FastifyInstance> {
  const { config } = context;
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    return503OnClosing: false,
    trustProxy: config.trustProxy > 0 && ((_, hop) => hop < config.trustProxy),
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: MAX_CODE_INPUT },
    frameworkErrors: (error, request, reply) => void sendError(context, error, request, reply),
  });

  // A body is JSON whatever its type says: a page avoids a preflight by calling it text.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "string" }, app.getDefaultJsonParser("error", "error"));
  app.setErrorHandler((error, request, reply) => sendError(context, error, request, reply));
  app.setNotFoundHandler(async () => {
    throw new ApiError(404, "no-route", "There is nothing at this address.");
  });

  await app.register(cors, {
    delegator: async (request: FastifyRequest) => ({
      origin: isAllowedOrigin(config, request) ? true : [],
      methods: ["GET", "POST"],
      exposedHeaders: ["Retry-After"],
      maxAge: PREFLIGHT_MAX_AGE_SECONDS,
      strictPreflight: false,
    }),
  });
  await app.register(compress, { encodings: ["gzip"], globalDecompression: false });
  // A frame that is somewhat too large is read, so that it can be told so. A larger one only closes the socket.
  await app.register(websocket, { options: { maxPayload: 4 * MAX_BODY_BYTES } });

  const prefix = config.basePath;
  await app.register(
    async (api) => {
      api.addHook("onRequest", (_, reply, done) => {
        reply.header("Cache-Control", "no-store").header("X-Content-Type-Options", "nosniff");
        done();
      });
      apiRoutes(api, context);
      socketRoute(api, context);
      for (const service of context.services) service.routes(api, context.desk);
    },
    { prefix },
  );
  await app.register((pages) => pageRoutes(pages, context, site), { prefix });
  if (prefix) app.get("/", (request, reply) => reply.redirect(prefix + request.url));
  return app;
}
