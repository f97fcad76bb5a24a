import { none } from "../columns.ts";
import { nearestOf } from "../economy/stores.ts";
import { remark, type Remark } from "../remarks.ts";
import { fullLoadOf } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { dealAt, roomBehind, type Deal } from "./deals.ts";
import { isMarket, marketsOf, routeOf } from "./routes.ts";

/** The part of its round that a cart is on: the market to go to, and what to do there. */
export type Leg =
  | {
      readonly purpose: "load" | "barter";
      readonly market: number;
      readonly deal: Deal;
    }
  | { readonly purpose: "unload"; readonly market: number };

export function isCart({ units }: Settlement, unit: number): boolean {
  return (units.kindOf(unit).written.trades ?? 0) > 0;
}

/** The deal of a market's route, if the cart can get to both ends. */
export function dealFor(
  settlement: Settlement,
  cart: number,
  market: number,
  loaded?: number,
): Deal | Remark {
  const deal = dealAt(settlement, market, fullLoadOf(settlement, cart), loaded);
  const isReached = (end: number): boolean =>
    nearestOf(settlement, cart, [end]) !== none;
  return "code" in deal ||
    [market, routeOf(settlement, market).partner].every(isReached)
    ? deal
    : remark("cutOff");
}

function outward(
  settlement: Settlement,
  cart: number,
  home: number,
): Leg | undefined {
  const { load, carried, fresh } = settlement.units.columns;
  const { sells, partner } = routeOf(settlement, home);
  if (
    fresh.get(cart) ||
    !isMarket(settlement, home) ||
    load.get(cart) !== sells
  ) {
    return undefined;
  }
  const deal = dealFor(settlement, cart, home, carried.get(cart));
  return "code" in deal
    ? undefined
    : { purpose: "barter", market: partner, deal };
}

/** What a cart should do next, or why it can do nothing. It follows from the state alone, so a cart that is called away finds it again. */
export function legOf(settlement: Settlement, cart: number): Leg | Remark {
  const { seat, carried } = settlement.units.columns;
  const markets = marketsOf(settlement, seat.get(cart));
  const nearest = (passes: (market: number) => boolean): number =>
    nearestOf(settlement, cart, markets, passes);
  const isLoaded = carried.get(cart) > 0;
  const home = settlement.commerce.homes.get(cart) ?? none;
  const journey = isLoaded ? outward(settlement, cart, home) : undefined;
  if (journey) {
    return journey;
  }
  const best = nearest((market) =>
    isLoaded ? market === home : "sold" in dealFor(settlement, cart, market),
  );
  const market = best === none ? nearest(() => true) : best;
  if (market === none) {
    return remark(markets.length > 0 ? "cutOff" : "noMarket");
  }
  if (isLoaded) {
    return { purpose: "unload", market };
  }
  const deal = dealFor(settlement, cart, market);
  return "code" in deal ? deal : { purpose: "load", market, deal };
}

/** What a cart's panel says. */
export function cartStatus(settlement: Settlement, cart: number): Remark {
  const { units, kinds } = settlement;
  const leg = legOf(settlement, cart);
  if ("code" in leg) {
    return leg;
  }
  const { load, fresh } = units.columns;
  const { sells } = routeOf(settlement, leg.market);
  const resource = leg.purpose === "load" ? sells : load.get(cart);
  if (
    leg.purpose === "unload" &&
    roomBehind(settlement, leg.market, resource) === 0
  ) {
    return remark("storesFull");
  }
  const codes = {
    load: "cartLoading",
    barter: "cartOutward",
    unload: fresh.get(cart) ? "cartHomeward" : "cartUnsold",
  } as const;
  return remark(codes[leg.purpose], {
    resource: kinds.resources.at(resource).name,
  });
}
