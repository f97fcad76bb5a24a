import { randomBytes, randomUUID } from "node:crypto";
import { codeFrom, codeLength } from "../../game/network/door.ts";
import { Host, type HostOptions } from "../../game/network/host.ts";
import type { Result } from "../../rules/result.ts";
import { addressesOf } from "./address.ts";
import { listen } from "./tcp.ts";

export interface Server {
  readonly host: Host;
  readonly port: number;
  readonly addresses: readonly string[];
  readonly code: string;
  close(): void;
}

/** Hosts a match on a port, under a new code. */
export async function serve(
  options: Omit<HostOptions, "code" | "newToken">,
  where: Parameters<typeof listen>[0],
): Promise<Result<Server>> {
  const code = codeFrom(randomBytes(codeLength));
  const host = new Host({ ...options, code, newToken: randomUUID });
  const listening = await listen(where, (link) => host.accept(link));
  if (!listening.ok) {
    host.close();
    return listening;
  }
  const { port } = listening.value;
  const close = (): void => {
    listening.value.close();
    host.close();
  };
  const addresses = addressesOf(where.host, port);
  return { ok: true, value: { host, port, addresses, code, close } };
}
