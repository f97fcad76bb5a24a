import type { Order } from "../order.ts";
import type { Remark } from "../remarks.ts";
import type { Outlook } from "./outlook.ts";

/** Whoever has a seat. It sees only its outlook, and acts only by orders. */
export interface Agent {
  /** Asked before every tick. */
  act(outlook: Outlook): readonly Order[];
  /** Told what became of each order: carried out, or refused with a remark. */
  hear?(order: Order, refusal: Remark | undefined): void;
}

/** A person's seat: the orders that they have given since it was last asked. */
export class HumanAgent implements Agent {
  private readonly waiting: Order[] = [];

  constructor(readonly hear: NonNullable<Agent["hear"]>) {}

  give(order: Order): void {
    this.waiting.push(order);
  }

  act(): readonly Order[] {
    return this.waiting.splice(0);
  }
}
