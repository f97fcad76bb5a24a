import { refuse, type Refusal } from "../../rules/result.ts";
import type { Timer } from "../clock.ts";
import { lineOf } from "../json-lines.ts";
import { Allowance } from "./allowance.ts";
import type { BotNotice } from "./bot-view.ts";
import { LineReader, type Link } from "./link.ts";
import type { Notice, Request } from "./protocol.ts";
import { readRequest } from "./reading.ts";
import { networkLimits } from "./terms.ts";

const { messagesPerSecond, charactersPerSecond, burstSeconds } = networkLimits;
/** How many messages one line of chat counts as. */
const weightOfChat = 10;

export const noHello = refuse("silent", "No hello came in time.");
const flooding = refuse(
  "flood",
  `A peer may send ${messagesPerSecond} messages and ${charactersPerSecond} characters a second, and this one sent more.`,
);

export interface ConnectionListener {
  heard(request: Request): void;
  /** Once, however it ends. */
  ended(): void;
}

/** The host's end of a link. It lets through only valid requests within the limits, and ends at the first fault. */
export class Connection {
  /** Smoothed, in milliseconds. */
  roundTrip = 0;
  private readonly lines = new LineReader(networkLimits.greetingLength);
  private readonly messages: Allowance;
  private readonly characters: Allowance;
  private readonly openedAt: number;
  private isAdmitted = false;
  private isOpen = true;
  private longestSent = 0;
  private heardAt = 0;
  private pings = 0;
  /** When the ping that is unanswered was sent. */
  private pingedAt: number | null = null;

  constructor(
    readonly link: Link,
    private readonly timer: Timer,
    private listener: ConnectionListener,
  ) {
    const allow = (rate: number): Allowance =>
      new Allowance(rate, rate * burstSeconds, timer);
    this.messages = allow(messagesPerSecond);
    this.characters = allow(charactersPerSecond);
    this.openedAt = timer.now();
    link.listen({
      received: (text) => this.receive(text),
      closed: () => this.end(),
    });
  }

  admit(listener: ConnectionListener): void {
    this.listener = listener;
    this.isAdmitted = true;
    this.lines.longest = networkLimits.requestLength;
  }

  send(notice: Notice | BotNotice): void {
    this.sendLine(lineOf(notice));
  }

  sendLine(line: string): void {
    if (this.isOpen) {
      this.longestSent = Math.max(this.longestSent, line.length);
      this.link.send(line);
    }
  }

  /** Call about once a second. */
  checkOn(received: number): void {
    const now = this.timer.now();
    if (!this.isAdmitted) {
      if (now - this.openedAt > networkLimits.greetingTime) {
        this.end(noHello);
      }
    } else if (this.link.backlog() > networkLimits.backlog + this.longestSent) {
      this.end(refuse("notReading", "This peer has stopped reading."));
    } else if (this.pingedAt === null) {
      this.pingedAt = now;
      this.send({ type: "ping", id: ++this.pings, received });
    } else if (
      now - Math.max(this.pingedAt, this.heardAt) >
      networkLimits.silenceTime
    ) {
      // Any message will do, since the ping may be stuck behind a long snapshot.
      this.end(refuse("silent", "A ping was not answered in time."));
    }
  }

  end(refusal?: Refusal): void {
    if (this.isOpen) {
      if (refusal) {
        this.send({ type: "bye", code: refusal.code, reason: refusal.reason });
      }
      this.isOpen = false;
      this.link.close();
      this.listener.ended();
    }
  }

  private receive(text: string): void {
    if (!this.characters.spend(text.length)) {
      this.end(flooding);
    }
    for (const line of this.lines.read(text)) {
      if (!this.isOpen) {
        return;
      }
      if (line === null) {
        const reason = `A message may have ${this.lines.longest} characters, and this one had more.`;
        this.end(refuse("tooLong", reason));
      } else {
        this.take(line);
      }
    }
  }

  private take(line: string): void {
    const read = readRequest(line);
    if (!read.ok) {
      this.end(read);
      return;
    }
    const request = read.value;
    this.heardAt = this.timer.now();
    if (!this.messages.spend(request.type === "chat" ? weightOfChat : 1)) {
      this.end(flooding);
    } else if (this.isAdmitted === (request.type === "hello")) {
      this.end(
        refuse("malformed", "The first message, and no other, is hello."),
      );
    } else if (request.type !== "pong") {
      this.listener.heard(request);
    } else if (request.id === this.pings && this.pingedAt !== null) {
      const sample = this.timer.now() - this.pingedAt;
      this.roundTrip += (sample - this.roundTrip) / Math.min(this.pings, 4);
      this.pingedAt = null;
    }
  }
}
