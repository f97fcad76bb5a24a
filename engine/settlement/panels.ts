import { none } from "./columns.ts";
import { groupStatus } from "./group-status.ts";
import type { BuildingKind, UnitKind } from "./kinds.ts";
import type { SettlementMessage } from "./messages.ts";
import type { Order, Selection } from "./order.ts";
import { refusalOf } from "./orders.ts";
import { secondsIn, ticksPerSecond } from "./records.ts";
import { remark, type Remark, type Wording } from "./remarks.ts";
import {
  buildingNumber,
  fullLoadOf,
  roundTicks,
  trainingTicks,
  unitNumber,
} from "./research/improved.ts";
import type { Improvable } from "./research/numbers.ts";
import { researchOffers } from "./research/offers.ts";
import type { Settlement } from "./settlement.ts";
import {
  knownAmount,
  knownBuilding,
  knownDeposit,
  seesUnit,
} from "./sight/known.ts";
import type { Sighting } from "./sight/sight.ts";
import { buildingStatus, surveySites, unitStatus } from "./status.ts";
import { lessonGauges, tradeOffers } from "./trade/market-panel.ts";
import type { Panel, PanelAction } from "./view.ts";

type Gauge = Panel["gauges"][number];

interface Named {
  readonly name: string;
  readonly sprite?: string;
  readonly description?: string;
}

function panel(
  { name, sprite, description }: Named,
  status: string,
  parts: Partial<Panel> = {},
): Panel {
  return {
    title: name,
    sprite: sprite ?? null,
    description: description ?? null,
    status,
    gauges: [],
    actions: [],
    queue: [],
    ...parts,
  };
}

/** Says what something is and is doing, as one seat may know it. */
export class Panels {
  constructor(
    private readonly settlement: Settlement,
    private readonly seat: number,
    private readonly seatNames: readonly string[],
    private readonly wording: Wording,
  ) {}

  /** Null if it is gone, or hidden. */
  of(selection: Selection): Panel | null {
    const { settlement, seat } = this;
    const { land } = settlement;
    if ("units" in selection) {
      const [first, ...others] = [...new Set(selection.units)].filter((unit) =>
        seesUnit(settlement, seat, unit),
      );
      return first === undefined
        ? null
        : others.length === 0
          ? this.unit(first)
          : this.group([first, ...others]);
    }
    if ("building" in selection) {
      const seen = knownBuilding(settlement, seat, selection.building);
      return seen ? this.building(selection.building, seen) : null;
    }
    const tile = land.tileAt(selection.x, selection.y);
    return tile === none ? null : this.ground(tile);
  }

  private gauge(
    label: SettlementMessage,
    value: number,
    max: number | null,
  ): Gauge {
    return { label: this.wording.say(label), sprite: null, value, max };
  }

  private progress(
    label: SettlementMessage,
    ticks: number,
    whole: number,
  ): Gauge {
    return this.gauge(
      label,
      secondsIn(ticks),
      Math.ceil(whole / ticksPerSecond),
    );
  }

  private goods(resource: number, value: number, max: number | null): Gauge {
    const { name, sprite = null } =
      this.settlement.kinds.resources.at(resource);
    return { label: name, sprite, value, max };
  }

  private action(
    label: string,
    order: Order,
    more: Partial<PanelAction> = {},
  ): PanelAction {
    const refusal = refusalOf(this.settlement, this.seat, order);
    return {
      label,
      sprite: null,
      detail: null,
      problem: refusal ? this.wording.of(refusal) : null,
      order,
      ...more,
    };
  }

  private arms(
    { attack, armour }: UnitKind | BuildingKind,
    improved: (number: Improvable, base: number) => number,
  ): Gauge[] {
    return [
      this.gauge(
        "gaugeDamage",
        attack ? improved("damage", attack.damage) : 0,
        null,
      ),
      this.gauge(
        "gaugeRange",
        attack && attack.range > 1 ? improved("range", attack.range) : 0,
        null,
      ),
      this.gauge("gaugeArmour", improved("armour", armour), null),
    ].filter(({ value }) => value > 0);
  }

  private ownedBy(seat: number): Remark {
    return remark("ownedBy", { seat: this.seatNames[seat] });
  }

  private doing(unit: number): Remark {
    const seat = this.settlement.units.columns.seat.get(unit);
    return seat === this.seat
      ? unitStatus(this.settlement, unit)
      : this.ownedBy(seat);
  }

  private stop(group: number[]): PanelAction[] {
    const own = group.filter(
      (unit) => this.settlement.units.columns.seat.get(unit) === this.seat,
    );
    return own.length > 0
      ? [
          this.action(this.wording.say("actionStop"), {
            type: "stop",
            units: own,
          }),
        ]
      : [];
  }

  private unit(unit: number): Panel {
    const { units } = this.settlement;
    const { health, load, carried } = units.columns;
    const kind = units.kindOf(unit);
    const status = this.wording.of(this.doing(unit));
    const held =
      load.get(unit) === none
        ? []
        : [
            this.goods(
              load.get(unit),
              carried.get(unit),
              fullLoadOf(this.settlement, unit),
            ),
          ];
    return panel(kind.written, status, {
      gauges: [
        this.gauge("gaugeHealth", health.get(unit), kind.health),
        ...this.arms(kind, (number, base) =>
          unitNumber(this.settlement, unit, number, base),
        ),
        ...held,
      ],
      actions: this.stop([unit]),
    });
  }

  private group(group: number[]): Panel {
    const { units, kinds } = this.settlement;
    const gauges = kinds.units.all
      .map(({ written }, kind) => ({
        label: written.name,
        sprite: written.sprite ?? null,
        value: group.filter((unit) => units.columns.kind.get(unit) === kind)
          .length,
        max: null,
      }))
      .filter(({ value }) => value > 0);
    const name = this.wording.say("severalUnits", { count: group.length });
    return panel(
      { name, sprite: gauges[0]?.sprite ?? undefined },
      groupStatus(
        group.map((unit) => this.doing(unit)),
        this.wording,
      ),
      { gauges, actions: this.stop(group) },
    );
  }

  private ground(tile: number): Panel {
    const { settlement, seat, wording } = this;
    const { land, kinds } = settlement;
    if (!settlement.sight.of(seat).fog.isExplored(tile)) {
      return panel(
        { name: wording.say("unexplored") },
        wording.say("groundUnexplored"),
      );
    }
    const deposit = knownDeposit(settlement, seat, tile);
    const { name, sprites, blocked, unbuildable } = land.terrainAt(tile);
    if (deposit === none) {
      return panel(
        { name, sprite: sprites?.[0] },
        this.wording.say(
          blocked
            ? "groundBlocked"
            : unbuildable
              ? "groundUnbuildable"
              : "groundOpen",
        ),
      );
    }
    const { written, resource } = kinds.deposits.at(deposit);
    const status = this.wording.say(
      written.needsBuilding ? "needsBuilding" : "depositByHand",
      { deposit: written.name },
    );
    return panel({ name: written.name, sprite: written.sprites?.[0] }, status, {
      gauges: [
        this.goods(
          resource,
          knownAmount(settlement, seat, tile),
          written.amount,
        ),
      ],
    });
  }

  private building(building: number, seen: Sighting): Panel {
    const { settlement, wording } = this;
    const { buildings, kinds } = settlement;
    const kind = kinds.buildings.at(seen.kind);
    const seat = buildings.columns.seat.get(building);
    const health = this.gauge("gaugeHealth", seen.health, kind.health);
    if (seat !== this.seat) {
      return panel(kind.written, wording.of(this.ownedBy(seat)), {
        gauges: [health],
      });
    }
    const status = wording.of(
      buildingStatus(settlement, building, surveySites(settlement, seat)),
    );
    if (buildings.is(building, "rubble")) {
      return panel(kind.written, status, {
        gauges: this.stock(building, () => null),
        description: null,
      });
    }
    if (buildings.is(building, "site")) {
      const built = this.progress(
        "gaugeBuilt",
        buildings.columns.built.get(building),
        kind.buildTicks,
      );
      const actions = [
        this.action(wording.say("actionCancel"), { type: "cancel", building }),
      ];
      return panel(kind.written, status, {
        gauges: [
          ...this.stock(building, (resource) => kind.cost[resource] || null),
          built,
        ],
        actions,
      });
    }
    const queue = (buildings.queues.get(building) ?? []).map(
      (unit, position) => {
        const { name, sprite = null } = kinds.units.at(unit).written;
        return this.action(
          name,
          { type: "untrain", building, position },
          { sprite },
        );
      },
    );
    return panel(kind.written, status, {
      gauges: [
        health,
        ...(kind.attack
          ? this.arms(kind, (number, base) =>
              buildingNumber(settlement, building, number, base),
            )
          : []),
        ...this.workings(building),
      ],
      actions: this.actions(building),
      queue,
    });
  }

  /** Each resource that lies there or has a limit there. */
  private stock(
    building: number,
    limitOf: (resource: number) => number | null,
  ): Gauge[] {
    const gauges = this.settlement.buildings.stock
      .row(building)
      .map((amount, resource) =>
        this.goods(resource, amount, limitOf(resource)),
      );
    return gauges.filter(({ value, max }) => value > 0 || max !== null);
  }

  private workings(building: number): Gauge[] {
    const { buildings, kinds } = this.settlement;
    const { workers, recipe, stores, buffer, gathers, housing } =
      buildings.kindOf(building);
    const [trainee] = buildings.queues.get(building) ?? [];
    const study = this.settlement.knowledge.studies.get(building);
    const handles = (resource: number): boolean =>
      (recipe?.inputs[resource] ?? 0) + (recipe?.outputs[resource] ?? 0) > 0 ||
      gathers.some(
        (deposit) => kinds.deposits.at(deposit).resource === resource,
      );
    return [
      ...(housing > 0 ? [this.gauge("gaugeHousing", housing, null)] : []),
      ...(workers > 0
        ? [this.gauge("gaugeStaff", buildings.staff.get(building), workers)]
        : []),
      ...(recipe
        ? [
            this.progress(
              "gaugeRound",
              buildings.columns.worked.get(building),
              roundTicks(this.settlement, building),
            ),
          ]
        : []),
      ...(trainee === undefined
        ? []
        : [
            this.progress(
              "gaugeTraining",
              buildings.columns.trained.get(building),
              trainingTicks(this.settlement, building, trainee),
            ),
          ]),
      ...(study
        ? [
            this.progress(
              "gaugeResearch",
              study.ticks,
              kinds.technologies.at(study.technology).ticks,
            ),
          ]
        : []),
      ...lessonGauges(this.settlement, building, this.wording),
      ...this.stock(building, (resource) =>
        stores > 0 ? stores : handles(resource) ? buffer : null,
      ),
    ];
  }

  private actions(building: number): PanelAction[] {
    const { wording } = this;
    const { buildings, kinds } = this.settlement;
    const { trains, workers } = buildings.kindOf(building);
    const halted = buildings.columns.halted.get(building) === 1;
    const needsRepair =
      buildings.isDamaged(building) &&
      !buildings.columns.repairing.get(building);
    return [
      ...trains.map((unit) => {
        const { written, cost } = kinds.units.at(unit);
        const order = { type: "train", building, kind: written.id } as const;
        return this.action(
          wording.say("actionTrain", { unit: written.name }),
          order,
          {
            sprite: written.sprite ?? null,
            detail: wording.ofGoods(cost) || null,
          },
        );
      }),
      ...[
        ...researchOffers(this.settlement, building, wording),
        ...tradeOffers(this.settlement, building, this.seatNames, wording),
      ].map((offer) => this.action(offer.label, offer.order, offer)),
      ...(needsRepair
        ? [
            this.action(wording.say("actionRepair"), {
              type: "repair",
              building,
            }),
          ]
        : []),
      ...(workers > 0 || buildings.kindOf(building).written.market
        ? [
            this.action(wording.say(halted ? "actionResume" : "actionHalt"), {
              type: "halt",
              building,
              halted: !halted,
            }),
          ]
        : []),
      this.action(wording.say("actionDemolish"), {
        type: "demolish",
        building,
      }),
    ];
  }
}
