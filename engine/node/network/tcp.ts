import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import type { Link, LinkListener } from "../../game/network/link.ts";
import { refuse, type Result } from "../../rules/result.ts";
import { causeOf } from "../file-error.ts";
import type { Address } from "./address.ts";

/** How long a goodbye has to leave, in milliseconds. */
const lingerTime = 1000;

function linkOver(socket: Socket): Link {
  let listener: LinkListener | undefined;
  let cause = "the connection was closed";
  socket
    .setNoDelay()
    .setEncoding("utf8")
    .on("data", (text: string) => listener?.received(text))
    .on("error", (error) => (cause = causeOf(error)))
    .on("close", () => listener?.closed(cause));
  return {
    address: socket.remoteAddress ?? "",
    listen: (next) => (listener = next),
    send(text) {
      // What is sent in one go leaves in one packet.
      if (socket.writableCorked === 0) {
        socket.cork();
        process.nextTick(() => socket.uncork());
      }
      socket.write(text);
    },
    backlog: () => socket.writableLength,
    close() {
      listener = undefined;
      socket.pause().end();
      const linger = setTimeout(
        () => socket.destroy(),
        socket.connecting ? 0 : lingerTime,
      );
      linger.unref();
      socket.once("close", () => clearTimeout(linger));
    },
  };
}

export function dial(address: Address): Link {
  return linkOver(connect(address));
}

export interface Listening {
  readonly port: number;
  /** Takes no more connections. */
  close(): void;
}

/** Without a `host` it listens on every interface. Port 0 is any that is free. */
export async function listen(
  { host, port }: { host?: string; port: number },
  accept: (link: Link) => void,
): Promise<Result<Listening>> {
  const server = createServer((socket) => accept(linkOver(socket)));
  try {
    await once(server.listen({ host, port }), "listening");
  } catch (error) {
    return refuse(
      "cannotListen",
      `Port ${port} cannot be opened: ${causeOf(error)}.`,
    );
  }
  // Failing to accept one connection, as when too many are open, must not end the match.
  server.on("error", () => undefined);
  const bound = server.address();
  return {
    ok: true,
    value: {
      port: typeof bound === "object" && bound ? bound.port : port,
      close: () => server.close(),
    },
  };
}
