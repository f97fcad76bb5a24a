import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { usualPort } from "../../game/network/terms.ts";
import { refuse, type Result } from "../../rules/result.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

export const loopback = "127.0.0.1";

export function formatAddress({ host, port }: Address): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** A name or a number, with or without a port. */
export function parseAddress(typed: string): Result<Address> {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^\w+:\/\//, "");
  const written = `tcp://${isIPv6(text) ? `[${text}]` : text}`;
  const url = URL.canParse(written) ? new URL(written) : null;
  if (
    !url?.hostname ||
    url.username ||
    url.pathname.length > 1 ||
    url.port === "0"
  ) {
    return refuse(
      "badAddress",
      `“${typed.slice(0, 100)}” is not an address. Give it as the host sees it, such as 192.168.1.20:${usualPort}.`,
    );
  }
  const host = url.hostname.replace(/^\[|\]$/g, "");
  return { ok: true, value: { host, port: Number(url.port || usualPort) } };
}

/** What others can type to reach a server here. */
export function addressesOf(host: string | undefined, port: number): string[] {
  const own = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const hosts = host === undefined ? own : [host];
  return (hosts.length > 0 ? hosts : [loopback]).map((one) =>
    formatAddress({ host: one, port }),
  );
}
