import type { FastifyReply, FastifyRequest } from "fastify";
import { ApiError } from "../failure.ts";
import { addressKey } from "../limits.ts";
import { tooLarge } from "../rooms/requests.ts";
import type { Context } from "./context.ts";
import { isAllowedOrigin } from "./origins.ts";

/** Fastify's own complaints about a request, in the API's words. */
function aboutRequest(thrown: unknown): ApiError | undefined {
  if (!(thrown instanceof Error) || !("statusCode" in thrown) || Number(thrown.statusCode) >= 500)
    return undefined;
  if (thrown.statusCode === 413) return tooLarge();
  const badJson = "code" in thrown && String(thrown.code).startsWith("FST_ERR_CTP");
  return badJson
    ? new ApiError(400, "bad-json", "The request isn't valid JSON.")
    : new ApiError(400, "bad-request", "The request can't be read.");
}

export async function sendError(
  context: Context,
  thrown: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
) {
  let error = aboutRequest(thrown) ?? ApiError.from(thrown, context.onFault);
  if (error.status === 400 || error.status === 413 || error.reason === "no-route") {
    await context.desk.countMalformed(addressKey(request.ip), request.body).catch((limited) => {
      error = ApiError.from(limited, context.onFault);
    });
  }
  // Set here too, since a request whose address can't be decoded passes no hook.
  if (isAllowedOrigin(context.config, request))
    reply.header("Access-Control-Allow-Origin", request.headers.origin);
  if (error.retryAfterSeconds) reply.header("Retry-After", error.retryAfterSeconds);
  return reply
    .code(error.status)
    .header("Cache-Control", "no-store")
    .type("application/json")
    .send(error.body);
}
