import { refuse, type Refusal } from "../../rules/result.ts";
import type { Timer } from "../clock.ts";
import type { Move } from "../contest/deed.ts";
import { lineOf } from "../json-lines.ts";
import { Allowance } from "./allowance.ts";
import { networkLimits } from "./terms.ts";

/** Of the host's rates, the part for moves. The rest is for chat and pongs. */
const share = 0.65;
const messagesPerSecond = share * networkLimits.messagesPerSecond;
const charactersPerSecond = share * networkLimits.charactersPerSecond;
/** A line that has stalled delivers at once all that is on its way, so that too must be no flood. */
const secondsAhead = networkLimits.burstSeconds * 0.6;
const mostWaiting = 1000;
/** In milliseconds. */
const pause = 100;

/** A peer's moves, until the host has confirmed them. They leave no faster than the host allows. */
export class Outbox {
  private lastId = 0;
  private unconfirmed: { id: number; line: string }[] = [];
  /** The highest id that has left on this connection. */
  private sentId = 0;
  private send: ((line: string) => void) | undefined;
  private readonly messages: Allowance;
  private readonly characters: Allowance;
  private cancelPause: () => void = () => undefined;

  constructor(private readonly timer: Timer) {
    const allow = (rate: number): Allowance =>
      new Allowance(rate, rate * secondsAhead, timer);
    this.messages = allow(messagesPerSecond);
    this.characters = allow(charactersPerSecond);
  }

  add(move: Move, tick: number): Refusal | null {
    const id = this.lastId + 1;
    const line = lineOf({ type: "move", move, tick, id });
    if (line.length > networkLimits.requestLength) {
      return refuse("tooLong", "That order is for too many units at once.");
    }
    if (this.unconfirmed.length >= mostWaiting) {
      return refuse("flood", "Too many orders are waiting for the host.");
    }
    this.lastId = id;
    this.unconfirmed.push({ id, line });
    this.drain();
    return null;
  }

  /** On a new connection, sends again whatever came after `received`. */
  open(received: number, send: (line: string) => void): void {
    this.lastId = Math.max(this.lastId, received);
    this.sentId = received;
    this.send = send;
    this.confirm(received);
  }

  confirm(received: number): void {
    this.unconfirmed = this.unconfirmed.filter(({ id }) => id > received);
    this.drain();
  }

  discard(): void {
    this.unconfirmed = [];
  }

  close(): void {
    this.cancelPause();
    this.send = undefined;
  }

  private drain(): void {
    const { send, messages, characters } = this;
    let length = 0;
    this.cancelPause();
    for (const [index, { id, line }] of this.unconfirmed.entries()) {
      length += line.length;
      if (
        !send ||
        index >= messagesPerSecond * secondsAhead ||
        length > charactersPerSecond * secondsAhead
      ) {
        return;
      }
      if (id <= this.sentId) {
        continue;
      }
      if (messages.available() < 1 || !characters.spend(line.length)) {
        this.cancelPause = this.timer.after(pause, () => this.drain());
        return;
      }
      messages.spend(1);
      this.sentId = id;
      send(line);
    }
  }
}
