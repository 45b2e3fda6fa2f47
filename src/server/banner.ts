import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import type { Config } from "./config.ts";

const LOOPBACK = /^(localhost|127\.|::1$)/;
const EVERY_INTERFACE = ["0.0.0.0", "::"];
/** Containers' and tunnels' addresses, which a phone on the Wi-Fi can't reach, go last. */
const VIRTUAL = /^(docker|br-|veth|vEthernet|virbr|vmnet|utun|tun)/;

export function lanAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** Where the game can be reached, with a QR code of the address that phones should use. */
export function banner({ host, basePath, publicUrl }: Config, port: number, lan = lanAddresses()): string {
  const urlOf = (name: string) => `http://${name.includes(":") ? `[${name}]` : name}:${port}${basePath}/`;
  const only = host && !EVERY_INTERFACE.includes(host) ? host : undefined;
  const local = urlOf(only ?? "localhost");
  const network = (only ? [only].filter((name) => !LOOPBACK.test(name)) : lan).map(urlOf);
  const forPhones = publicUrl ? `${publicUrl}/` : (network[0] ?? local);
  return [
    "CAMP-US is running.",
    "",
    `  Local:   ${local}`,
    ...(network.length > 0 ? network : ["none, so phones can't reach this server directly"]).map(
      (it) => `  LAN:     ${it}`,
    ),
    ...(publicUrl ? [`  Public:  ${publicUrl}/`] : []),
    "",
    renderUnicodeCompact(forPhones, { border: 2 }),
    `  Scan to open ${forPhones}`,
    "",
  ].join("\n");
}
