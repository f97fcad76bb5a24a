import type { Refusal } from "../../rules/result.ts";
import type { Timer } from "../clock.ts";
import { Connection, noHello } from "./connection.ts";
import { Door } from "./door.ts";
import { refusalOfEdition } from "./edition.ts";
import type { Link } from "./link.ts";
import type { Edition, Hello } from "./protocol.ts";
import { networkLimits } from "./terms.ts";

export interface ReceptionOptions {
  readonly code: string;
  readonly edition: Edition;
  readonly timer: Timer;
  readonly knows: (token: string | undefined) => boolean;
  /** Takes over a connection that has passed, or says why there is no place for it. */
  readonly admit: (connection: Connection, hello: Hello) => Refusal | null;
}

/** Holds each new connection until it has shown the code or a token, and the right game. */
export class Reception {
  private readonly strangers = new Set<Connection>();
  private readonly door: Door;

  constructor(private readonly options: ReceptionOptions) {
    this.door = new Door(options.code, options.timer);
  }

  accept(link: Link): void {
    const { strangers } = this;
    const neighbours = [...strangers].filter(
      (other) => other.link.address === link.address,
    );
    // The oldest gives way, so that idle connections cannot keep a player out.
    if (neighbours.length >= networkLimits.strangersAtOnce) {
      neighbours[0]?.end(noHello);
    }
    const connection: Connection = new Connection(link, this.options.timer, {
      heard: (request) => {
        strangers.delete(connection);
        const refusal =
          request.type === "hello" && this.greet(connection, request);
        if (refusal) {
          connection.end(refusal);
        }
      },
      ended: () => strangers.delete(connection),
    });
    strangers.add(connection);
  }

  /** Call about once a second. */
  checkOn(): void {
    this.strangers.forEach((stranger) => stranger.checkOn(0));
    this.door.tidy();
  }

  close(refusal: Refusal): void {
    this.strangers.forEach((stranger) => stranger.end(refusal));
  }

  private greet(connection: Connection, hello: Hello): Refusal | null {
    const { edition, knows, admit } = this.options;
    // A token passes whatever others at its address have been guessing.
    const token = knows(hello.token) ? hello.token : undefined;
    const { address } = connection.link;
    return (
      (token ? null : this.door.refusalOfCode(address, hello.code)) ??
      refusalOfEdition(edition, hello.edition ?? edition) ??
      this.door.refusalOfEntry(token ?? address) ??
      admit(connection, hello)
    );
  }
}
