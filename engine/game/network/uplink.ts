import { refuse, type Refusal } from "../../rules/result.ts";
import type { Timer } from "../clock.ts";
import type { Move } from "../contest/deed.ts";
import { lineOf } from "../json-lines.ts";
import { jsonReader } from "../json-reader.ts";
import { Allowance } from "./allowance.ts";
import { LineReader, type Link } from "./link.ts";
import { Outbox } from "./outbox.ts";
import { Notice, type Hello, type Request } from "./protocol.ts";
import { networkLimits } from "./terms.ts";

const parseNotice = jsonReader(Notice);
const retryTime = 1000;
/** After these goodbyes the seat is still held, so it is worth coming back. */
const passingFaults = new Set(["silent", "notReading", "flood"]);
/** How long it listens without a word, in milliseconds. */
const longestHush = networkLimits.silenceTime / 3;

const garbled = refuse(
  "malformed",
  "What answers at that address is not a Questhold host of this version.",
);

export interface UplinkListener {
  heard(notice: Notice): void;
  /** All that has come so far has been heard. */
  settled(): void;
  /** It is trying to get back in. */
  interrupted(): void;
  ended(refusal: Refusal): void;
}

export interface UplinkOptions {
  readonly hello: Hello;
  readonly dial: () => Link;
  readonly timer: Timer;
}

/** A peer's line to the host. It dials again when it is cut, and no move is lost or doubled by that. */
export class Uplink {
  token: string | undefined;
  private link: Link | null = null;
  private isAdmitted = false;
  /** When it was cut, by the timer. Undefined before it was first admitted. */
  private cutAt: number | undefined;
  private spokeAt = 0;
  private readonly outbox: Outbox;
  private readonly chatter: Allowance;
  private cancelWait: () => void = () => undefined;

  constructor(
    private readonly options: UplinkOptions,
    private readonly listener: UplinkListener,
  ) {
    this.token = options.hello.token;
    this.outbox = new Outbox(options.timer);
    this.chatter = new Allowance(1, 8, options.timer);
    this.connect();
  }

  /** It is lost if the line is down. */
  send(request: Request): Refusal | null {
    if (!this.isAdmitted) {
      return refuse("offline", "There is no connection to the host just now.");
    }
    if (request.type === "chat" && !this.chatter.spend(1)) {
      return refuse("flood", "That is too much chat at once. Wait a moment.");
    }
    this.spokeAt = this.options.timer.now();
    this.link?.send(lineOf(request));
    return null;
  }

  give(move: Move, tick: number): Refusal | null {
    return this.outbox.add(move, tick);
  }

  close(): void {
    this.outbox.close();
    this.cancelWait();
    this.link?.close();
    this.link = null;
    this.isAdmitted = false;
  }

  private connect(): void {
    const link = this.options.dial();
    const lines = new LineReader(networkLimits.noticeLength);
    this.link = link;
    link.listen({
      received: (text) => {
        this.waitForHost();
        for (const line of lines.read(text)) {
          if (this.link === link) {
            this.take(line === null ? null : parseNotice(line));
          }
        }
        // No ping gets through while a long snapshot is arriving.
        if (this.options.timer.now() - this.spokeAt > longestHush) {
          this.send({ type: "pong", id: 0 });
        }
        this.listener.settled();
      },
      closed: (cause) => this.retry(cause),
    });
    link.send(lineOf({ ...this.options.hello, token: this.token }));
    this.waitForHost();
  }

  private waitForHost(): void {
    const { silenceTime, greetingTime } = networkLimits;
    this.wait(this.isAdmitted ? silenceTime : greetingTime, () =>
      this.retry("no answer"),
    );
  }

  private wait(time: number, then: () => void): void {
    this.cancelWait();
    this.cancelWait = this.options.timer.after(time, then);
  }

  private take(notice: Notice | null): void {
    if (!notice) {
      this.end(garbled);
    } else if (notice.type === "bye") {
      if (passingFaults.has(notice.code) && this.token !== undefined) {
        this.retry(notice.reason);
      } else {
        this.end(refuse(notice.code, notice.reason));
      }
    } else if (notice.type === "ping") {
      this.outbox.confirm(notice.received);
      this.send({ type: "pong", id: notice.id });
    } else {
      if (notice.type === "welcome") {
        this.enter(notice.token, notice.received);
      }
      this.listener.heard(notice);
    }
  }

  private enter(token: string, received: number): void {
    // Under another token it has another seat, for which the old orders were not meant.
    if (token !== this.token) {
      this.outbox.discard();
    }
    this.token = token;
    this.isAdmitted = true;
    this.outbox.open(received, (line) => this.link?.send(line));
    this.waitForHost();
  }

  private retry(cause: string): void {
    const now = this.options.timer.now();
    const wasAdmitted = this.isAdmitted;
    this.cutAt = wasAdmitted ? now : this.cutAt;
    this.close();
    if (this.cutAt === undefined) {
      this.end(refuse("unreachable", `The host cannot be reached: ${cause}.`));
    } else if (now - this.cutAt >= networkLimits.holdTime) {
      this.end(refuse("lost", `The connection to the host is lost: ${cause}.`));
    } else {
      this.wait(retryTime, () => this.connect());
      if (wasAdmitted) {
        this.listener.interrupted();
      }
    }
  }

  private end(refusal: Refusal): void {
    this.close();
    this.listener.ended(refusal);
  }
}
