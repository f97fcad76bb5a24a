import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import type { Timer } from "../../game/clock.ts";
import { hash } from "../../rules/hash.ts";
import { loopback } from "./address.ts";

/** A bad line to a server on loopback. It delays what passes by a timer, cuts it into pieces, and can drop it all. */
export class TestProxy {
  port = 0;
  /** Milliseconds each way. Up to half as much again is added at random. */
  latency = 0;
  /** It takes connections, and lets nothing through. */
  isBlackHole = false;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((near) => {
    const far = connect(this.target, loopback);
    this.relay(near, far);
    this.relay(far, near);
  });
  private draws = 0;

  private constructor(
    private readonly target: number,
    private readonly timer: Timer,
    private readonly seed: number,
  ) {}

  static async open(
    target: number,
    timer: Timer,
    seed: number,
  ): Promise<TestProxy> {
    const proxy = new TestProxy(target, timer, seed);
    await once(proxy.server.listen(0, loopback), "listening");
    const bound = proxy.server.address();
    proxy.port = typeof bound === "object" && bound ? bound.port : 0;
    return proxy;
  }

  /** What is on its way is lost. */
  cut(): void {
    this.sockets.forEach((socket) => socket.destroy());
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private random(below: number): number {
    return hash(`${this.seed} ${this.draws++}`) % below;
  }

  private relay(from: Socket, to: Socket): void {
    let due = 0;
    const later = (step: () => void): void => {
      const now = this.timer.now();
      due = Math.max(
        due + 0.001,
        now + this.latency + this.random(1 + (this.latency >> 1)),
      );
      if (!this.isBlackHole) {
        this.timer.after(due - now, step);
      }
    };
    this.sockets.add(from);
    from
      .setNoDelay()
      .on("error", () => undefined)
      .on("close", () => {
        this.sockets.delete(from);
        later(() => to.end());
      })
      .on("data", (bytes: Buffer) => {
        const split = this.random(bytes.length);
        later(() => to.write(bytes.subarray(0, split)));
        later(() => to.write(bytes.subarray(split)));
      });
  }
}
