import type { Task } from "../behaviour/task.ts";
import { hasWaited, walkUpTo } from "../behaviour/working.ts";
import { none } from "../columns.ts";
import { putIntoStores, takeFromStores } from "../economy/stores.ts";
import { ticksOf } from "../kinds.ts";
import type { Settlement } from "../settlement.ts";
import { roomBehind, worthOf, type Deal } from "./deals.ts";
import { isCart, legOf } from "./legs.ts";
import { learnByTrade } from "./lessons.ts";
import { routeOf } from "./routes.ts";

/** How long a cart stands at a market. */
const handlingTicks = ticksOf(2);

/** A market deals out of its owner's stores. */
function loadAt(
  settlement: Settlement,
  cart: number,
  market: number,
  resource: number,
  amount: number,
): void {
  const { load, carried } = settlement.units.columns;
  const owner = settlement.buildings.columns.seat.get(market);
  load.set(cart, resource);
  carried.set(cart, takeFromStores(settlement, owner, resource, amount));
}

/** What the stores have no room for stays on the cart. Returns how much they took. */
function unloadAt(
  settlement: Settlement,
  cart: number,
  market: number,
): number {
  const { load, carried } = settlement.units.columns;
  const resource = load.get(cart);
  const amount = Math.min(
    carried.get(cart),
    roomBehind(settlement, market, resource),
  );
  putIntoStores(
    settlement,
    settlement.buildings.columns.seat.get(market),
    resource,
    amount,
  );
  carried.add(cart, -amount);
  load.set(cart, carried.get(cart) > 0 ? resource : none);
  return amount;
}

function barter(
  settlement: Settlement,
  cart: number,
  market: number,
  { bought }: Deal,
): void {
  const { units, buildings, commerce, kinds } = settlement;
  const { buys } = routeOf(settlement, commerce.homes.get(cart) ?? none);
  const [seat, partner] = [
    units.columns.seat.get(cart),
    buildings.columns.seat.get(market),
  ];
  unloadAt(settlement, cart, market);
  loadAt(settlement, cart, market, buys, bought);
  units.columns.fresh.set(cart, 1);
  const worth = bought * worthOf(kinds, buys);
  learnByTrade(settlement, seat, partner, worth);
  learnByTrade(settlement, partner, seat, worth);
}

function comeHome(
  settlement: Settlement,
  cart: number,
  market: number,
): boolean {
  const { seat, load, fresh } = settlement.units.columns;
  const { id } = settlement.kinds.resources.at(load.get(cart));
  const amount = unloadAt(settlement, cart, market);
  if (fresh.get(cart) && amount > 0) {
    settlement.witness(seat.get(cart), `traded:${id}`, amount);
  }
  return amount > 0;
}

export const tradingTasks: Record<string, Task> = {
  trade: {
    description:
      "A cart drives to the next market of its round, and loads, barters or unloads there. Fails if there is no trade to do.",
    run(settlement, cart) {
      const leg = isCart(settlement, cart)
        ? legOf(settlement, cart)
        : undefined;
      if (!leg || "code" in leg) {
        return false;
      }
      const { stage, fresh } = settlement.units.columns;
      const { market } = leg;
      const arrival = walkUpTo(
        settlement,
        cart,
        settlement.buildings.areaOf(market),
      );
      if (arrival !== true) {
        stage.set(cart, 0);
        return arrival;
      }
      if (!hasWaited(settlement, cart, handlingTicks)) {
        return "running";
      }
      if (leg.purpose === "unload") {
        return comeHome(settlement, cart, market);
      }
      if (leg.purpose === "barter") {
        barter(settlement, cart, market, leg.deal);
      } else {
        settlement.commerce.homes.set(cart, market);
        loadAt(
          settlement,
          cart,
          market,
          routeOf(settlement, market).sells,
          leg.deal.sold,
        );
        fresh.set(cart, 0);
      }
      return true;
    },
  },
};
