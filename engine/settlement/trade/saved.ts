import { Type, type Static } from "typebox";
import { limits } from "../../rules/limits.ts";
import { none } from "../columns.ts";
import { Whole } from "../save-parts.ts";
import type { Settlement } from "../settlement.ts";
import { isMarket } from "./routes.ts";

export const SavedCommerce = Type.Object({
  routes: Type.Array(
    Type.Object({
      market: Whole,
      sells: Type.String(),
      buys: Type.String(),
      partner: Type.Integer({ minimum: none }),
    }),
  ),
  homes: Type.Array(Type.Object({ cart: Whole, market: Whole })),
  /** By seat, then by partner. */
  goodwill: Type.Array(Type.Array(Whole, { maxItems: limits.seats }), {
    maxItems: limits.seats,
  }),
});
type SavedCommerce = Static<typeof SavedCommerce>;

export function saveCommerce(settlement: Settlement): SavedCommerce {
  const { commerce, kinds, units, seats } = settlement;
  return {
    routes: [...commerce.routes]
      .filter(([market]) => isMarket(settlement, market))
      .sort(([first], [second]) => first - second)
      .map(([market, { sells, buys, partner }]) => ({
        market,
        sells: kinds.resources.at(sells).id,
        buys: kinds.resources.at(buys).id,
        partner,
      })),
    homes: [...commerce.homes]
      .filter(([cart]) => units.exists(cart))
      .sort(([first], [second]) => first - second)
      .map(([cart, market]) => ({ cart, market })),
    goodwill: Array.from({ length: seats }, (_, seat) =>
      commerce.goodwill.row(seat).slice(0, seats),
    ),
  };
}

/** A route for a resource that the pack no longer has is dropped. */
export function restoreCommerce(
  { commerce, kinds }: Settlement,
  { routes, homes, goodwill }: SavedCommerce,
): void {
  for (const { market, partner, ...ids } of routes) {
    const sells = kinds.resources.positionOf(ids.sells);
    const buys = kinds.resources.positionOf(ids.buys);
    if (sells !== none && buys !== none) {
      commerce.routes.set(market, { sells, buys, partner });
    }
  }
  for (const { cart, market } of homes) {
    commerce.homes.set(cart, market);
  }
  for (const [seat, row] of goodwill.entries()) {
    row.forEach((worth, partner) =>
      commerce.goodwill.add(seat, partner, worth),
    );
  }
}
