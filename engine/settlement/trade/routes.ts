import { none } from "../columns.ts";
import type { Order } from "../order.ts";
import { remark, type Remark } from "../remarks.ts";
import type { Settlement } from "../settlement.ts";
import type { Route } from "./commerce.ts";

export function isMarket({ buildings }: Settlement, building: number): boolean {
  return (
    buildings.is(building, "standing") &&
    buildings.kindOf(building).written.market === true
  );
}

export function marketsOf(settlement: Settlement, seat: number): number[] {
  return settlement.buildings
    .estateOf(seat)
    .standing.filter((building) => isMarket(settlement, building));
}

function tradesWith(
  settlement: Settlement,
  seat: number,
  other: number,
): boolean {
  return (
    other !== seat &&
    settlement.areAllies(seat, other) &&
    !settlement.isOut(other)
  );
}

export function isPartner(
  settlement: Settlement,
  seat: number,
  market: number,
): boolean {
  return (
    isMarket(settlement, market) &&
    tradesWith(settlement, seat, settlement.buildings.columns.seat.get(market))
  );
}

/** The markets that a seat can trade with. */
export function partnersOf(settlement: Settlement, seat: number): number[] {
  return Array.from({ length: settlement.seats }, (_, other) =>
    tradesWith(settlement, seat, other) ? marketsOf(settlement, other) : [],
  ).flat();
}

/** Until it is told otherwise, a market offers the pack's first resource for its last. */
export function routeOf(
  { commerce, kinds }: Settlement,
  market: number,
): Route {
  return (
    commerce.routes.get(market) ?? {
      sells: 0,
      buys: kinds.resources.all.length - 1,
      partner: none,
    }
  );
}

/** Why not, or what to do. The building stands. */
export function judgeTrade(
  settlement: Settlement,
  seat: number,
  { building, sell, buy, partner = none }: Extract<Order, { type: "trade" }>,
): Remark | (() => void) {
  const { resources } = settlement.kinds;
  const [sells, buys] = [resources.positionOf(sell), resources.positionOf(buy)];
  if (!isMarket(settlement, building)) {
    return remark("notAMarket");
  }
  if (sells === none || buys === none) {
    return remark("unknownKind");
  }
  if (sells === buys) {
    return remark("sameGoods");
  }
  if (partner !== none && !isPartner(settlement, seat, partner)) {
    return remark("notAPartner");
  }
  return () =>
    settlement.commerce.routes.set(building, { sells, buys, partner });
}
