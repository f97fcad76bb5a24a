import type { Contest } from "../../game/contest/contest.ts";
import { newFixture, type Fixture } from "../../game/network/fixtures.ts";
import type { Link } from "../../game/network/link.ts";
import {
  Peer,
  type PeerListener,
  type PeerOptions,
} from "../../game/network/peer.ts";
import { TestTimer } from "../../game/test-timer.ts";
import type { Pack } from "../../pack/schema.ts";
import type { Result } from "../../rules/result.ts";
import { loopback } from "./address.ts";
import { serve, type Server } from "./server.ts";
import { dial, listen } from "./tcp.ts";
import { TestProxy } from "./test-proxy.ts";

/** The most that `until` lets pass, in milliseconds of the test's time. */
const patience = 120_000;

function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) {
    throw new Error(result.reason);
  }
  return result.value;
}

/** A host and its peers on real loopback sockets, in a time that passes only when a test says so. */
export class TestParty {
  private readonly closers: (() => void)[] = [];
  private echo: Link | undefined;

  private constructor(
    readonly pack: Pack,
    readonly server: Server,
    readonly timer: TestTimer,
  ) {}

  /** It waits for as many players as the match has seats, unless told otherwise. */
  static async open(
    pack: Pack,
    match: number | Fixture,
    players?: number,
  ): Promise<TestParty> {
    const timer = new TestTimer();
    const fixture =
      typeof match === "number"
        ? valueOf(newFixture(pack, 7, undefined, match))
        : match;
    const quorum = players ?? fixture.skirmish.seats.length;
    const server = await serve(
      { pack, fixture, quorum, timer },
      { host: loopback, port: 0 },
    );
    const party = new TestParty(pack, valueOf(server), timer);
    const mirror = valueOf(
      await listen({ host: loopback, port: 0 }, (link) =>
        link.listen({
          received: (text) => link.send(text),
          closed: () => undefined,
        }),
      ),
    );
    party.echo = party.dial(mirror.port);
    party.closers.push(() => mirror.close());
    return party;
  }

  /** The host's own. */
  get contest(): Contest | undefined {
    return this.server.host.broadcast?.contest;
  }

  dial(port = this.server.port): Link {
    const link = dial({ host: loopback, port });
    this.closers.push(() => link.close());
    return link;
  }

  async proxy(seed = 0): Promise<TestProxy> {
    const proxy = await TestProxy.open(this.server.port, this.timer, seed);
    this.closers.push(() => proxy.close());
    return proxy;
  }

  /** Resolves once the host has answered. */
  async join(
    name: string,
    {
      port,
      listener,
      ...options
    }: Partial<Omit<PeerOptions, "listener">> & {
      port?: number;
      listener?: Partial<PeerListener>;
    } = {},
  ): Promise<Peer> {
    const ignore = (): undefined => undefined;
    const peer = new Peer({
      name,
      pack: this.pack,
      code: this.server.code,
      timer: this.timer,
      dial: () => this.dial(port),
      ...options,
      listener: {
        changed: ignore,
        seated: ignore,
        advanced: ignore,
        ...listener,
      },
    });
    this.closers.push(() => peer.disconnect());
    await this.until(
      () => peer.view.room !== null || peer.view.status === "ended",
    );
    return peer;
  }

  async begin(peers: readonly Peer[]): Promise<void> {
    peers.forEach((peer) => peer.ask({ type: "ready", ready: true }));
    await this.until(() => peers.every(({ contest }) => contest));
  }

  /** Pauses, waits for the peers, and gives each one's hash after the host's. */
  async hashes(peers: readonly Peer[]): Promise<(string | undefined)[]> {
    peers[0]?.ask({ type: "pace", speed: 0 });
    await this.until(() =>
      peers.every(
        ({ view, contest }) =>
          (view.room?.speed === 0 || view.room?.phase === "over") &&
          contest?.settlement.tick === this.contest?.settlement.tick,
      ),
    );
    await this.pass(2000);
    return [this.contest, ...peers.map(({ contest }) => contest)].map(
      (contest) => contest?.hash(),
    );
  }

  async pass(milliseconds: number, step = 50): Promise<void> {
    for (let left = milliseconds; left > 0; left -= step) {
      this.timer.pass(step);
      await this.settle();
    }
  }

  /** Gives the time that it took. */
  async until(holds: () => unknown, step = 50): Promise<number> {
    const began = this.timer.now();
    await this.settle();
    while (!holds()) {
      if (this.timer.now() - began > patience) {
        throw new Error(`This never came true: ${String(holds)}`);
      }
      await this.pass(step, step);
    }
    return this.timer.now() - began;
  }

  close(): void {
    this.closers.reverse().forEach((close) => close());
    this.server.close();
  }

  /** Time must not run ahead of the sockets, however busy the machine is. So a sign is sent round after all else. */
  private settle(): Promise<void> {
    return new Promise((resolve) => {
      this.echo?.listen({
        received: () => setImmediate(resolve),
        closed: () => resolve(),
      });
      this.echo?.send(".");
    });
  }
}
