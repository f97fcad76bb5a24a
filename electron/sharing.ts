import { randomInt } from "node:crypto";
import { join } from "node:path";
import { Type } from "typebox";
import { systemTimer } from "../engine/game/clock.ts";
import type { Peer } from "../engine/game/network/peer.ts";
import type { Plea } from "../engine/game/network/protocol.ts";
import { Queue } from "../engine/game/queue.ts";
import type { Session } from "../engine/game/saves/session.ts";
import {
  formatAddress,
  loopback,
  parseAddress,
  type Address,
} from "../engine/node/network/address.ts";
import type { Server } from "../engine/node/network/server.ts";
import { done, type Result } from "../engine/rules/result.ts";
import type { Hosting, Invitation, MatchView } from "./channels.ts";
import type { OpenGame } from "./library/library.ts";
import type { Playing } from "./playing.ts";
import { StoredRecord } from "./stored-record.ts";

/** The last match that was joined, and the token of the seat in it. */
type Ticket = Invitation & { readonly token: string };

const text = Type.Optional(Type.String());
const StoredTicket = Type.Object({
  name: text,
  address: text,
  code: text,
  token: text,
});
const noTicket: Ticket = { name: "", address: "", code: "", token: "" };
/** For the test hook. */
const ticksPerStep = 100;

interface Seating {
  readonly session: Session;
  readonly opened: OpenGame;
  readonly address: Address;
  readonly name: string;
  readonly code: string;
  readonly token?: string;
}

/** The window's shared match. The host's own player joins over loopback, like any other. */
export class Sharing {
  private peer: Peer | null = null;
  private server: Server | null = null;
  private ticket: Promise<StoredRecord<Ticket>> | undefined;
  private readonly calls = new Queue();

  constructor(
    private readonly playing: Playing,
    private readonly dataDirectory: string,
    private readonly seed: number | null,
    private readonly show: (match: MatchView | null) => void,
  ) {
    playing.onReplaced = () => this.quit();
  }

  host({ name, port, isPublic, slot }: Hosting): Promise<Result> {
    return this.begin(async (session, opened) => {
      const { pack, store } = opened;
      const [{ newFixture, savedFixture }, { serve }] = await Promise.all([
        import("../engine/game/network/fixtures.ts"),
        import("../engine/node/network/server.ts"),
      ]);
      const fixture =
        slot === null
          ? newFixture(pack, this.seed ?? randomInt(2 ** 31))
          : savedFixture(pack, await store.read(slot));
      const server = fixture.ok
        ? await serve(
            { pack, fixture: fixture.value, quorum: 1, timer: systemTimer },
            { host: isPublic ? undefined : loopback, port },
          )
        : fixture;
      if (!server.ok) {
        return server;
      }
      this.server = server.value;
      const address = { host: loopback, port: server.value.port };
      await this.connect({
        session,
        opened,
        address,
        name,
        code: server.value.code,
      });
      return done;
    });
  }

  join({ name, code, address: typed }: Invitation): Promise<Result> {
    return this.begin(async (session, opened) => {
      const parsed = parseAddress(typed);
      if (!parsed.ok) {
        return parsed;
      }
      const address = formatAddress(parsed.value);
      const ticket = await this.openTicket();
      // Only the host that gave a token is ever shown it.
      const token =
        (ticket.values.address === address && ticket.values.token) || undefined;
      await this.connect(
        { session, opened, address: parsed.value, name, code, token },
        (given) => {
          void ticket.change({ name, address, code, token: given });
        },
      );
      return done;
    });
  }

  async invitation(): Promise<Invitation> {
    const { name, address, code } = (await this.openTicket()).values;
    return { name, address, code };
  }

  get isOn(): boolean {
    return this.peer !== null && this.peer.view.status !== "ended";
  }

  get isHosting(): boolean {
    return this.isOn && this.server !== null;
  }

  /** Whether this is the code or an address of the match that this app hosts. */
  invitesWith(text: string): boolean {
    const { server } = this;
    return server !== null && [server.code, ...server.addresses].includes(text);
  }

  ask(plea: Plea): void {
    this.peer?.ask(plea);
  }

  leave(): Promise<void> {
    return this.calls.add(async () => {
      await this.withdraw();
    });
  }

  /** The app is closing. A guest's seat is held for them. */
  hangUp(): void {
    const { peer, server } = this;
    this.peer = null;
    this.server = null;
    server?.close();
    peer?.disconnect();
  }

  /** Runs the match that this app hosts, if it does. */
  step(ticks: number): void {
    for (let left = ticks; left > 0; left -= ticksPerStep) {
      this.server?.host.broadcast?.run(Math.min(left, ticksPerStep));
    }
  }

  /** Returns whether there is a match. */
  resend(): boolean {
    const { peer, server } = this;
    if (peer) {
      const hosting = server && {
        addresses: server.addresses,
        code: server.code,
      };
      this.show({
        ...peer.view,
        hosting,
        isSeated: peer.contest !== undefined,
      });
    }
    return peer !== null;
  }

  private begin(
    enter: (session: Session, opened: OpenGame) => Promise<Result>,
  ): Promise<Result> {
    return this.calls.add(async () => {
      await this.withdraw();
      const next = await this.playing.newSession();
      return next.ok ? enter(next.value.session, next.value.opened) : next;
    });
  }

  private async connect(
    { session, opened, address, ...hello }: Seating,
    keepToken?: (token: string) => void,
  ): Promise<void> {
    const [{ Peer }, { dial }] = await Promise.all([
      import("../engine/game/network/peer.ts"),
      import("../engine/node/network/tcp.ts"),
    ]);
    let kept: string | undefined;
    const peer: Peer = new Peer({
      ...hello,
      pack: opened.pack,
      dial: () => dial(address),
      timer: systemTimer,
      listener: {
        changed: ({ status }) => {
          if (status !== "connected") {
            session.autosaveSoon();
          } else if (peer.token !== undefined && peer.token !== kept) {
            kept = peer.token;
            keepToken?.(kept);
          }
          this.resend();
        },
        seated: (contest, seat) => {
          if (!session.game) {
            this.playing.takeUp(session, opened, true);
            this.resend();
          }
          session.attend(contest, seat, (move) => peer.give(move));
        },
        advanced: (ticks) => session.advance(ticks),
      },
    });
    this.peer = peer;
    this.resend();
  }

  /** A match that has been left stands still for good, so it does not stay on show. */
  private async withdraw(): Promise<void> {
    const wasSeated = this.peer?.contest !== undefined;
    this.quit();
    await this.playing.flush();
    if (wasSeated) {
      this.playing.takeUp(null, null, false);
    }
  }

  private quit(): void {
    const { peer, server } = this;
    if (peer) {
      this.peer = null;
      if (!server) {
        peer.leave();
      }
      this.hangUp();
      peer.disconnect();
      this.show(null);
    }
  }

  private openTicket(): Promise<StoredRecord<Ticket>> {
    const path = join(this.dataDirectory, "match.json");
    return (this.ticket ??= StoredRecord.open(path, StoredTicket, noTicket));
  }
}
