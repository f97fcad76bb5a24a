import type { Goods, Kinds } from "./kinds.ts";
import type { SettlementMessage } from "./messages.ts";
import type { Catalogue } from "../rules/catalogue.ts";
import type { Values } from "../rules/template.ts";

/** Something to tell a player, such as why an order was refused: a code, and what its sentence names. */
export interface Remark {
  readonly code: SettlementMessage;
  readonly values?: Values;
  readonly goods?: Goods;
}

export function remark(code: SettlementMessage, values?: Values): Remark {
  return { code, values };
}

/** Puts remarks into the pack's words. */
export class Wording {
  constructor(
    private readonly messages: Catalogue<SettlementMessage>,
    private readonly kinds: Kinds,
  ) {}

  of({ code, values, goods }: Remark): string {
    return this.messages.plain(code, {
      ...values,
      goods: goods && this.ofGoods(goods),
    });
  }

  say(code: SettlementMessage, values?: Values): string {
    return this.messages.plain(code, values);
  }

  ofGoods(goods: Goods): string {
    return goods
      .flatMap((amount, resource) =>
        amount > 0
          ? this.say("amountOf", {
              amount,
              resource: this.kinds.resources.at(resource).name,
            })
          : [],
      )
      .join(", ");
  }
}
