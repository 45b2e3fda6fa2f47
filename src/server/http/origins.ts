import type { FastifyRequest } from "fastify";
import type { Config } from "../config.ts";

function otherOrigins({ allowedOrigins, publicUrl }: Config): string[] {
  return publicUrl ? [...allowedOrigins, new URL(publicUrl).origin] : allowedOrigins;
}

/** The address that a request came to, if its Host header can be part of one. */
export function ownOrigin({ protocol, host }: FastifyRequest): string | undefined {
  const origin = `${protocol === "https" ? "https" : "http"}://${host}`;
  return /^[\w.:[\]-]+$/.test(host) && URL.canParse(origin) ? origin : undefined;
}

export function isAllowedOrigin(config: Config, request: FastifyRequest): boolean {
  const { origin = "" } = request.headers;
  // The scheme is left out of it: a proxy that ends TLS may not say so.
  return (
    otherOrigins(config).includes(origin) || (URL.canParse(origin) && new URL(origin).host === request.host)
  );
}

/** Browsers don't apply CORS to sockets, so the server must. Programs send no origin. */
export function mayOpenSocket(config: Config, request: FastifyRequest): boolean {
  return request.headers.origin === undefined || isAllowedOrigin(config, request);
}
