import { none } from "../columns.ts";
import type { Order } from "../order.ts";
import { remark, type Wording } from "../remarks.ts";
import type { Offer } from "../research/offers.ts";
import { technologyName } from "../research/standing.ts";
import type { Settlement } from "../settlement.ts";
import type { Status } from "../status.ts";
import type { Panel } from "../view.ts";
import type { Route } from "./commerce.ts";
import { dealAt, lotOf } from "./deals.ts";
import { dealFor, isCart } from "./legs.ts";
import { nextLesson, tradeValueOf } from "./lessons.ts";
import { isMarket, isPartner, partnersOf, routeOf } from "./routes.ts";

/** The seat that a market trades with, and what that will teach its owner next, or `none`. */
function lessonAt(
  settlement: Settlement,
  market: number,
): { teacher: number; lesson: number } {
  const { seat } = settlement.buildings.columns;
  const { partner } = routeOf(settlement, market);
  const [pupil, teacher] = [seat.get(market), seat.get(partner)];
  return {
    teacher,
    lesson: isPartner(settlement, pupil, partner)
      ? nextLesson(settlement, pupil, teacher)
      : none,
  };
}

export function marketStatus(settlement: Settlement, market: number): Status {
  const { buildings, units, kinds } = settlement;
  const route = routeOf(settlement, market);
  const { halted, seat } = buildings.columns;
  const possible = dealAt(settlement, market, Infinity);
  if ("code" in possible) {
    return {
      ...possible,
      stalled: route.partner !== none && !halted.get(market),
    };
  }
  const deals = units
    .of(seat.get(market))
    .filter((unit) => isCart(settlement, unit))
    .map((cart) => dealFor(settlement, cart, market));
  const deal =
    deals.find((one) => "sold" in one) ?? deals[0] ?? remark("noCart");
  if ("code" in deal) {
    return { ...deal, stalled: true };
  }
  const { lesson } = lessonAt(settlement, market);
  return remark(lesson === none ? "marketTrading" : "marketTeaching", {
    technology: lesson === none ? "" : technologyName(kinds, lesson),
    ...lotOf(kinds, route),
    sells: kinds.resources.at(route.sells).name,
    buys: kinds.resources.at(route.buys).name,
  });
}

/** How near a market's trade is to teaching its owner something. */
export function lessonGauges(
  settlement: Settlement,
  market: number,
  wording: Wording,
): Panel["gauges"] {
  const { buildings, commerce, kinds } = settlement;
  const seat = buildings.columns.seat.get(market);
  const { teacher, lesson } = lessonAt(settlement, market);
  if (lesson === none) {
    return [];
  }
  const max = tradeValueOf(kinds, lesson);
  const label = wording.say("gaugeLesson");
  return [
    {
      label,
      sprite: null,
      value: Math.min(max, commerce.goodwill.get(seat, teacher)),
      max,
    },
  ];
}

/** A market's buttons. The first two step through the resources, and the others choose a partner. */
export function tradeOffers(
  settlement: Settlement,
  market: number,
  seatNames: readonly string[],
  wording: Wording,
): Offer[] {
  const { buildings, kinds } = settlement;
  const { resources } = kinds;
  if (!isMarket(settlement, market) || resources.all.length < 2) {
    return [];
  }
  const { seat, x, y } = buildings.columns;
  const route = routeOf(settlement, market);
  const partners = partnersOf(settlement, seat.get(market));
  const orderWith = (change: Partial<Route>): Order => {
    const { sells, buys, partner } = { ...route, ...change };
    return {
      type: "trade",
      building: market,
      sell: resources.at(sells).id,
      buy: resources.at(buys).id,
      ...(partners.includes(partner) && { partner }),
    };
  };
  const stepping = (side: "sells" | "buys", other: "sells" | "buys"): Offer => {
    const { name, sprite = null } = resources.at(route[side]);
    const after = (resource: number): number =>
      (resource + 1) % resources.all.length;
    const taken = after(route[side]) === route[other];
    // With only two resources, the one step left is to swap them.
    const change =
      resources.all.length === 2
        ? { sells: route.buys, buys: route.sells }
        : { [side]: after(taken ? route[other] : route[side]) };
    return {
      label: wording.say(side === "sells" ? "actionSell" : "actionBuy", {
        resource: name,
      }),
      sprite,
      detail: wording.say("pressToChange"),
      order: orderWith(change),
    };
  };
  const choosing = (partner: number): Offer => {
    const isChosen = partner === route.partner;
    const isOneOfMany = partners.some(
      (other) => other !== partner && seat.get(other) === seat.get(partner),
    );
    return {
      label: wording.say(isChosen ? "actionStopTrade" : "actionTrade", {
        seat: seatNames[seat.get(partner)],
      }),
      detail: isOneOfMany
        ? wording.say("marketAt", { x: x.get(partner), y: y.get(partner) })
        : null,
      order: orderWith({ partner: isChosen ? none : partner }),
    };
  };
  return [
    stepping("sells", "buys"),
    stepping("buys", "sells"),
    ...partners.map(choosing),
  ];
}
