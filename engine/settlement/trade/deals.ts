import { none } from "../columns.ts";
import { roomAt, stockOf } from "../economy/stores.ts";
import type { Kinds } from "../kinds.ts";
import { remark, type Remark } from "../remarks.ts";
import type { Settlement } from "../settlement.ts";
import type { Route } from "./commerce.ts";
import { isPartner, partnersOf, routeOf } from "./routes.ts";

/** So many of one resource for so many of another, of the same worth. */
export interface Deal {
  readonly sold: number;
  readonly bought: number;
}

export function worthOf({ resources }: Kinds, resource: number): number {
  return resources.at(resource).value ?? 1;
}

function commonDivisor(first: number, second: number): number {
  return second === 0 ? first : commonDivisor(second, first % second);
}

/** The smallest deal. Every other is a multiple of it, so nothing is lost to rounding. */
export function lotOf(kinds: Kinds, { sells, buys }: Route): Deal {
  const [given, got] = [worthOf(kinds, sells), worthOf(kinds, buys)];
  const divisor = commonDivisor(given, got);
  return { sold: got / divisor, bought: given / divisor };
}

/** How much more of a resource the stores of a market's owner can take. */
export function roomBehind(
  settlement: Settlement,
  market: number,
  resource: number,
): number {
  const { buildings } = settlement;
  return buildings
    .estateOf(buildings.columns.seat.get(market))
    .stores.reduce(
      (room, store) => room + Math.max(0, roomAt(settlement, store, resource)),
      0,
    );
}

function reserveOf({ buildings }: Settlement, market: number): number {
  return buildings.kindOf(market).written.reserve ?? 20;
}

function surplusBehind(
  settlement: Settlement,
  market: number,
  resource: number,
): number {
  const seat = settlement.buildings.columns.seat.get(market);
  return (
    (stockOf(settlement, seat, "spare")[resource] ?? 0) -
    reserveOf(settlement, market)
  );
}

function closure(settlement: Settlement, market: number): Remark | undefined {
  const { halted, seat } = settlement.buildings.columns;
  const { partner } = routeOf(settlement, market);
  if (halted.get(market)) {
    return remark("marketClosed");
  }
  if (partner === none) {
    return remark(
      partnersOf(settlement, seat.get(market)).length > 0
        ? "noRoute"
        : "noPartners",
    );
  }
  if (!isPartner(settlement, seat.get(market), partner)) {
    return remark("partnerGone");
  }
  return halted.get(partner) ? remark("partnerClosed") : undefined;
}

/** The largest deal that a market's route allows a cart now, or why there is none. With `loaded`, the cart has that much to sell already. */
export function dealAt(
  settlement: Settlement,
  market: number,
  capacity: number,
  loaded?: number,
): Deal | Remark {
  const { kinds } = settlement;
  const closed = closure(settlement, market);
  if (closed) {
    return closed;
  }
  const route = routeOf(settlement, market);
  const { sells, buys, partner } = route;
  const { sold, bought } = lotOf(kinds, route);
  const limits = [
    ["cartTooSmall", sells, capacity / Math.max(sold, bought)],
    [
      "nothingToSell",
      sells,
      (loaded ?? surplusBehind(settlement, market, sells)) / sold,
    ],
    ["partnerLacks", buys, surplusBehind(settlement, partner, buys) / bought],
    ["partnerFull", sells, roomBehind(settlement, partner, sells) / sold],
    [
      "noRoomToBuy",
      buys,
      loaded ? Infinity : roomBehind(settlement, market, buys) / bought,
    ],
  ] as const;
  // A cart holds one resource at a time, so it sells all of its load or none.
  const fewest = loaded ? Math.ceil(loaded / sold) : 1;
  const [code, resource = none] =
    limits.find(([, , lots]) => lots < fewest) ?? [];
  if (code) {
    return remark(code, {
      resource: kinds.resources.at(resource).name,
      reserve: reserveOf(settlement, market),
    });
  }
  const lots = Math.floor(Math.min(...limits.map(([, , most]) => most)));
  return { sold: lots * sold, bought: lots * bought };
}
