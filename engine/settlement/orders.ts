import { none } from "./columns.ts";
import { enemyAt, judgeAttack } from "./combat/orders.ts";
import { approachTo } from "./combat/reach.ts";
import { markSite, tearDown } from "./economy/construction.ts";
import { isNothing, pay, shortfall, stockOf } from "./economy/stores.ts";
import { longestQueue, refundTraining } from "./economy/training.ts";
import { giveErrand, hold, workAt } from "./errands.ts";
import type { Order } from "./order.ts";
import { callOff, dismiss } from "./people.ts";
import { misfitOf, type Misfit } from "./placement.ts";
import { remark, type Remark } from "./remarks.ts";
import { lockOn } from "./research/standing.ts";
import { abandonStudy, judgeResearch } from "./research/studies.ts";
import type { Settlement } from "./settlement.ts";
import { knownDeposit } from "./sight/known.ts";
import { freeSpots, reachableBy } from "./spots.ts";
import { judgeTrade } from "./trade/routes.ts";
import { errands } from "./units.ts";

type UnitOrder = Extract<Order, { units: unknown }>;
type MoveOrder = Extract<UnitOrder, { x: unknown }>;
type BuildingOrder = Extract<Order, { building: unknown }>;

/** An order that has been decided on: why not, or what to do. */
type Verdict = Misfit | (() => void);

/** Gives each of a group that can get there a tile of its own, in roughly the order they stand in. */
function spreadOut(
  settlement: Settlement,
  group: readonly number[],
  centre: number,
  type: MoveOrder["type"],
  queued: boolean,
): void {
  const { land, units } = settlement;
  const leaving = new Set(group.map((unit) => units.columns.spot.get(unit)));
  const spots = freeSpots(
    land,
    centre,
    group.length,
    (tile) => land.standing.get(tile) > Number(leaving.has(tile)),
  ).sort((first, second) => first - second);
  const inOrder = group.toSorted(
    (first, second) =>
      units.columns.tile.get(first) - units.columns.tile.get(second) ||
      first - second,
  );
  for (const [index, unit] of inOrder.entries()) {
    giveErrand(
      settlement,
      unit,
      type === "attackMove" && units.kindOf(unit).attack
        ? errands.attackMove
        : errands.move,
      spots[index % spots.length] ?? centre,
      queued,
    );
  }
}

function judgeMove(
  settlement: Settlement,
  seat: number,
  group: readonly number[],
  order: MoveOrder,
): Verdict {
  const { land, units, kinds } = settlement;
  const { queued = false } = order;
  const tile = land.tileAt(order.x, order.y);
  if (tile === none) {
    return remark("offTheMap");
  }
  const deposit =
    order.type === "send"
      ? kinds.deposits.all[knownDeposit(settlement, seat, tile)]?.written
      : undefined;
  if (deposit?.needsBuilding && group.every((unit) => units.isWorker(unit))) {
    return remark("needsBuilding", { deposit: deposit.name });
  }
  const { fog } = settlement.sight.of(seat);
  // An attack breaks through, and a refusal would tell what lies under the fog.
  const goalOf = (unit: number): number => {
    const goal = reachableBy(settlement, unit, tile);
    if (
      goal === none &&
      order.type === "attackMove" &&
      units.kindOf(unit).attack
    ) {
      return tile;
    }
    return goal === none && !fog.isVisible(tile)
      ? approachTo(settlement, unit, tile)
      : goal;
  };
  // One look for each region, however many stand in it.
  const byRegion = new Map<number, { centre: number; members: number[] }>();
  for (const unit of group) {
    const region = settlement
      .navigationOf(unit)
      .region(units.columns.next.get(unit));
    const party = byRegion.get(region) ?? {
      centre: goalOf(unit),
      members: [],
    };
    party.members.push(unit);
    byRegion.set(region, party);
  }
  const parties = [...byRegion.values()].filter(
    ({ centre }) => centre !== none,
  );
  if (parties.length === 0) {
    return remark("cannotGetThere");
  }
  const isWork =
    order.type === "send" &&
    fog.isExplored(tile) &&
    workAt(settlement, seat, tile) !== undefined;
  return () => {
    for (const { centre, members } of parties) {
      for (const worker of members.filter(
        (unit) => isWork && units.isWorker(unit),
      )) {
        giveErrand(settlement, worker, errands.send, tile, queued);
      }
      spreadOut(
        settlement,
        members.filter((unit) => !isWork || !units.isWorker(unit)),
        centre,
        order.type,
        queued,
      );
    }
  };
}

/** Those who can fight attack an enemy on the tile. Workers do so only if no soldier is with them. */
function judgeSend(
  settlement: Settlement,
  seat: number,
  group: readonly number[],
  order: MoveOrder,
): Verdict {
  const { units, land } = settlement;
  const tile = land.tileAt(order.x, order.y);
  const soldiers = group.filter((unit) => units.kindOf(unit).isSoldier);
  const fighters =
    soldiers.length > 0
      ? soldiers
      : group.filter((unit) => units.kindOf(unit).attack);
  const enemy =
    tile !== none && fighters.length > 0 && enemyAt(settlement, seat, tile);
  return enemy
    ? judgeAttack(settlement, seat, fighters, enemy, order.queued)
    : judgeMove(settlement, seat, group, order);
}

function judgeForUnits(
  settlement: Settlement,
  seat: number,
  order: UnitOrder,
): Verdict {
  const { units } = settlement;
  const group = [...new Set(order.units)].sort(
    (first, second) => first - second,
  );
  if (
    group.length === 0 ||
    group.some(
      (unit) => !units.exists(unit) || units.columns.seat.get(unit) !== seat,
    )
  ) {
    return remark("notYours");
  }
  if (order.type === "attack") {
    return judgeAttack(settlement, seat, group, order.target, order.queued);
  }
  if (order.type === "send") {
    return judgeSend(settlement, seat, group, order);
  }
  if (order.type !== "stop") {
    return judgeMove(settlement, seat, group, order);
  }
  return () => {
    for (const unit of group) {
      units.errands.delete(unit);
      dismiss(settlement, unit);
      hold(settlement, unit);
    }
  };
}

function judgeTraining(
  settlement: Settlement,
  seat: number,
  building: number,
  kind: number,
): Verdict {
  const { buildings, kinds } = settlement;
  const queue = buildings.queues.get(building) ?? [];
  if (!buildings.kindOf(building).trains.includes(kind)) {
    return remark("cannotTrain");
  }
  const { cost, written } = kinds.units.at(kind);
  const lock = lockOn(settlement, seat, written.id);
  if (lock) {
    return lock;
  }
  const lack = shortfall(cost, stockOf(settlement, seat, "spare"));
  if (queue.length >= longestQueue || !isNothing(lack)) {
    return isNothing(lack)
      ? remark("queueFull")
      : { code: "cannotAfford", goods: lack };
  }
  return () => {
    pay(settlement, seat, cost);
    buildings.queues.set(building, [...queue, kind]);
  };
}

function judgeForBuilding(
  settlement: Settlement,
  seat: number,
  order: BuildingOrder,
): Verdict {
  const { buildings, land, kinds } = settlement;
  const { columns } = buildings;
  const { building } = order;
  if (!buildings.exists(building) || columns.seat.get(building) !== seat) {
    return remark("notYours");
  }
  if (!buildings.is(building, order.type === "cancel" ? "site" : "standing")) {
    return remark(order.type === "cancel" ? "notASite" : "notStanding");
  }
  const kind = buildings.kindOf(building);
  switch (order.type) {
    case "cancel":
    case "demolish":
      return () => tearDown(settlement, building);
    case "repair":
      return buildings.isDamaged(building)
        ? () => columns.repairing.set(building, 1)
        : remark("undamaged");
    case "halt":
      return kind.workers === 0 && !kind.written.market
        ? remark("noWorkToHalt")
        : () => {
            columns.halted.set(building, Number(order.halted));
            callOff(settlement, building);
          };
    case "train":
      return judgeTraining(
        settlement,
        seat,
        building,
        kinds.units.positionOf(order.kind),
      );
    case "untrain":
      return buildings.queues.get(building)?.[order.position] === undefined
        ? remark("notInQueue")
        : () => refundTraining(settlement, building, order.position);
    case "research":
      return judgeResearch(
        settlement,
        building,
        kinds.technologies.positionOf(order.technology),
      );
    case "cancelResearch":
      return settlement.knowledge.studies.has(building)
        ? () => abandonStudy(settlement, building)
        : remark("nothingToCancel");
    case "trade":
      return judgeTrade(settlement, seat, order);
    case "rally": {
      const tile = land.tileAt(order.x, order.y);
      if (tile === none || kind.trains.length === 0) {
        return remark(tile === none ? "offTheMap" : "cannotTrain");
      }
      return () =>
        columns.rally.set(
          building,
          land.covered.get(tile) === building ? none : tile,
        );
    }
  }
}

function judge(settlement: Settlement, seat: number, order: Order): Verdict {
  if (settlement.isOut(seat)) {
    return remark("seatIsOut");
  }
  if (order.type === "build") {
    const plot = {
      ...order,
      kind: settlement.kinds.buildings.positionOf(order.kind),
    };
    return (
      misfitOf(settlement, seat, plot) ??
      (() => markSite(settlement, seat, plot))
    );
  }
  return "units" in order
    ? judgeForUnits(settlement, seat, order)
    : judgeForBuilding(settlement, seat, order);
}

/** Why an order would be refused. It changes nothing. */
export function refusalOf(
  settlement: Settlement,
  seat: number,
  order: Order,
): Misfit | undefined {
  const verdict = judge(settlement, seat, order);
  return typeof verdict === "function" ? undefined : verdict;
}

/** Carries an order out, or changes nothing and returns why not. */
export function obey(
  settlement: Settlement,
  seat: number,
  order: Order,
): Remark | undefined {
  const verdict = judge(settlement, seat, order);
  if (typeof verdict !== "function") {
    return verdict;
  }
  verdict();
  return undefined;
}
