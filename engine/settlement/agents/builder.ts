import { none } from "../columns.ts";
import { isNothing, shortfall } from "../economy/stores.ts";
import type { BuildingKind, Goods } from "../kinds.ts";
import type { Order } from "../order.ts";
import { ticksPerSecond } from "../records.ts";
import type { Agent } from "./agent.ts";
import type { Outlook, OwnBuilding } from "./outlook.ts";
import { horizon, plotFor, plotNear } from "./siting.ts";

const thinksEvery = 2 * ticksPerSecond;
const most = {
  sites: 2,
  population: 60,
  stores: 4,
  producers: 4,
  outposts: 6,
  handGatherers: 2,
  spareWorkers: 3,
  ofOneKind: 8,
};

/** One look at the town, and the orders that follow from it. It names no building: it reads what each kind does. */
class Deliberation {
  private readonly means: Goods;
  private readonly kinds: readonly BuildingKind[];

  constructor(
    private readonly outlook: Outlook,
    private readonly town: readonly OwnBuilding[],
    private readonly home: OwnBuilding,
  ) {
    this.means = outlook.means();
    this.kinds = outlook.kinds.buildings.all;
  }

  orders(): Order[] {
    const barren = this.town.find(
      (building) => building.isBarren && building !== this.home,
    );
    const clearing: Order[] = barren
      ? [{ type: "demolish", building: barren.id }]
      : [];
    const spending = this.building() ?? this.training();
    return [...clearing, ...(spending ? [spending] : []), ...this.handWork()];
  }

  private yields({ gathers, recipe }: BuildingKind, resource: number): boolean {
    return (
      (recipe?.outputs[resource] ?? 0) > 0 ||
      gathers.some(
        (deposit) =>
          this.outlook.kinds.deposits.at(deposit).resource === resource,
      )
    );
  }

  private kindsThat(test: (kind: BuildingKind) => boolean): number[] {
    const total = (kind: number): number =>
      this.outlook.kinds.buildings
        .at(kind)
        .cost.reduce((sum, amount) => sum + amount, 0);
    return this.kinds
      .flatMap((kind, position) => (test(kind) ? [position] : []))
      .sort((first, second) => total(first) - total(second) || first - second);
  }

  private owned(test: (kind: BuildingKind) => boolean): OwnBuilding[] {
    return this.town.filter(
      (building) =>
        !building.isBarren &&
        test(this.outlook.kinds.buildings.at(building.kind)),
    );
  }

  private producers(resource: number): OwnBuilding[] {
    return this.owned((kind) => this.yields(kind, resource));
  }

  /** What is never spent on anything else: for each resource, as much of it as its own cheapest producer costs. */
  private reserve(): Goods {
    return this.means.map(
      (_, resource) =>
        this.kinds[
          this.kindsThat((kind) => this.yields(kind, resource))[0] ?? none
        ]?.cost[resource] ?? 0,
    );
  }

  private affords(
    cost: Goods,
    yields: (resource: number) => boolean = () => false,
  ): boolean {
    const kept = this.reserve().map((amount, resource) =>
      yields(resource) ? 0 : amount,
    );
    return isNothing(shortfall(cost, shortfall(this.means, kept)));
  }

  /** The kinds worth building, the most pressing first. */
  private wishes(): number[] {
    const { outlook, means } = this;
    const producersOf = (resource: number): number[] =>
      this.kindsThat(
        (kind) =>
          this.yields(kind, resource) &&
          (kind.recipe?.inputs ?? []).every(
            (amount, input) => amount === 0 || this.producers(input).length > 0,
          ),
      );
    const resources = [...means.keys()];
    const housing = this.town.reduce(
      (sum, { kind }) => sum + outlook.kinds.buildings.at(kind).housing,
      0,
    );
    const hasSpareHands =
      outlook.workers().filter(({ isIdle }) => isIdle).length > 1;
    const isCramped =
      housing <= outlook.population() + 1 && housing < most.population;
    const isBrimming =
      means.some((amount) => amount * 10 >= outlook.capacity() * 9) &&
      this.owned(({ stores }) => stores > 0).length < most.stores;
    const scarce = resources
      .filter(
        (resource) =>
          hasSpareHands &&
          this.producers(resource).length < most.producers &&
          (means[resource] ?? 0) * 2 < outlook.capacity(),
      )
      .sort(
        (first, second) =>
          this.producers(first).length - this.producers(second).length ||
          first - second,
      );
    const lesser = (test: (kind: BuildingKind) => boolean): number[] =>
      this.kindsThat((kind) => !kind.written.vital && test(kind));
    return [
      ...resources
        .filter((resource) => this.producers(resource).length === 0)
        .flatMap(producersOf),
      ...(isCramped ? lesser((kind) => kind.housing > 0) : []),
      ...scarce.flatMap(producersOf),
      ...(isBrimming ? lesser(({ stores }) => stores > 0) : []),
      ...lesser(
        (kind) =>
          (kind.trains.length > 0 || kind.recipe !== undefined) &&
          this.owned((other) => other === kind).length === 0,
      ),
    ];
  }

  private building(): Order | undefined {
    if (this.town.filter(({ isSite }) => isSite).length >= most.sites) {
      return undefined;
    }
    for (const position of new Set(this.wishes())) {
      const kind = this.outlook.kinds.buildings.at(position);
      const order =
        this.affords(kind.cost, (resource) => this.yields(kind, resource)) &&
        (plotFor(this.outlook, position, this.home) ??
          this.outpostToward(kind));
      if (order) {
        return order;
      }
    }
    return undefined;
  }

  /** Claims land toward deposits that are out of reach. */
  private outpostToward({ gathers }: BuildingKind): Order | undefined {
    const { outlook, home } = this;
    const claiming = this.owned(({ radius }) => radius > 0);
    const [kind] = this.kindsThat(
      (one) => one.radius > 0 && !one.written.vital && this.affords(one.cost),
    );
    const isDue =
      kind !== undefined &&
      claiming.length < most.outposts &&
      !claiming.some(({ isSite }) => isSite);
    const [goal] = isDue ? outlook.depositsNear(home, horizon, gathers) : [];
    const isClaimed =
      goal &&
      claiming.some(
        ({ x, y }) => Math.abs(x - goal.x) + Math.abs(y - goal.y) < 6,
      );
    return isDue && goal && !isClaimed
      ? plotNear(outlook, kind, goal, horizon, home)
      : undefined;
  }

  private training(): Order | undefined {
    const { outlook } = this;
    const jobs = this.town.reduce(
      (sum, { kind }) => sum + outlook.kinds.buildings.at(kind).workers,
      0,
    );
    const needsWorkers = outlook.workers().length < jobs + most.spareWorkers;
    const options = this.town
      .filter(({ isSite, inTraining }) => !isSite && inTraining === 0)
      .flatMap(({ id, kind }) =>
        outlook.kinds.buildings.at(kind).trains.map((unit) => ({
          building: id,
          unit: outlook.kinds.units.at(unit),
          count: outlook.countOf(unit),
        })),
      );
    const isRich = (cost: Goods): boolean =>
      this.affords(cost.map((amount) => amount * 4)) &&
      outlook.population() < most.population;
    const wanted = options.filter(({ unit, count }) =>
      unit.carries > 0
        ? needsWorkers && this.affords(unit.cost)
        : !needsWorkers && isRich(unit.cost) && count < most.ofOneKind,
    );
    const [option] = wanted.sort((first, second) => first.count - second.count);
    return (
      option && {
        type: "train",
        building: option.building,
        kind: option.unit.written.id,
      }
    );
  }

  /** Sends a few to gather by hand what nothing produces and the stores are short of, and calls them back afterwards. */
  private handWork(): Order[] {
    const { outlook, means } = this;
    const workers = outlook.workers();
    const dearest = means.map((_, resource) =>
      Math.max(
        0,
        ...this.kinds
          .filter(({ workers: staff }) => staff > 0)
          .map(({ cost }) => cost[resource] ?? 0),
      ),
    );
    const isShort = (resource: number): boolean =>
      this.producers(resource).length === 0 &&
      (means[resource] ?? 0) < 2 * (dearest[resource] ?? 0);
    const done = workers
      .filter(({ gathers }) => gathers !== none && !isShort(gathers))
      .map(({ id }) => id);
    if (done.length > 0) {
      return [{ type: "stop", units: done }];
    }
    const idle = workers.find(
      ({ isIdle, gathers }) => isIdle && gathers === none,
    );
    const deposits = outlook.kinds.deposits.all.flatMap(
      ({ resource, written }, kind) =>
        isShort(resource) &&
        !written.needsBuilding &&
        workers.filter(({ gathers }) => gathers === resource).length <
          most.handGatherers
          ? [kind]
          : [],
    );
    const [deposit] =
      idle && deposits.length > 0
        ? outlook.depositsNear(this.home, horizon, deposits)
        : [];
    return idle && deposit
      ? [{ type: "send", units: [idle.id], x: deposit.x, y: deposit.y }]
      : [];
  }
}

/** A simple AI that builds up a town. It keeps no memory, so a save needs to hold nothing for it. */
export const builder: Agent = {
  act(outlook) {
    const town =
      (outlook.tick() + outlook.seat) % thinksEvery === 0
        ? outlook.buildings()
        : [];
    const [home] = town;
    return home ? new Deliberation(outlook, town, home).orders() : [];
  },
};
