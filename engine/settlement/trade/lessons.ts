import { none } from "../columns.ts";
import type { Kinds } from "../kinds.ts";
import { obstacleInTree } from "../research/standing.ts";
import { learn } from "../research/studies.ts";
import type { Settlement } from "../settlement.ts";
import { worthOf } from "./deals.ts";

const leastTradeValue = 50;

/** The worth of the goods to trade for it. */
export function tradeValueOf(kinds: Kinds, technology: number): number {
  const { written, cost } = kinds.technologies.at(technology);
  const worth = cost.reduce(
    (sum, amount, resource) => sum + amount * worthOf(kinds, resource),
    0,
  );
  return written.tradeValue ?? Math.max(leastTradeValue, 2 * worth);
}

/** What trade with a partner will teach a seat next, or `none`. A choice between rivals is never made for it. */
export function nextLesson(
  settlement: Settlement,
  seat: number,
  partner: number,
): number {
  const { knowledge, kinds } = settlement;
  const isTaught = (technology: number): boolean =>
    kinds.technologies.at(technology).rivals.length === 0 &&
    !obstacleInTree(settlement, seat, technology);
  return knowledge.of(partner).find(isTaught) ?? none;
}

/** Counts a deal toward a seat's next lesson from a partner. While there is none, nothing is saved up. */
export function learnByTrade(
  settlement: Settlement,
  seat: number,
  partner: number,
  worth: number,
): void {
  const { goodwill } = settlement.commerce;
  const lesson = nextLesson(settlement, seat, partner);
  if (lesson === none) {
    return;
  }
  const price = tradeValueOf(settlement.kinds, lesson);
  goodwill.add(seat, partner, worth);
  if (goodwill.get(seat, partner) >= price) {
    goodwill.add(seat, partner, -price);
    learn(settlement, seat, lesson);
  }
}
