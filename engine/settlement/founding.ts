import { footprint } from "./buildings.ts";
import { none } from "./columns.ts";
import { markSite, raise, type Plot } from "./economy/construction.ts";
import { grant } from "./economy/stores.ts";
import type { Kinds } from "./kinds.ts";
import { Land } from "./land.ts";
import type { MapPlan, Tile } from "./maps/plan.ts";
import { addCrowd } from "./people.ts";
import { isClear } from "./placement.ts";
import type { Seat } from "./schema.ts";
import { Settlement } from "./settlement.ts";
import { lookEverywhere, noteBuildings } from "./sight/looking.ts";

/** How far from its start a seat's first buildings may be put. */
const foundingReach = 24;

function fits(settlement: Settlement, { kind, x, y, rotation }: Plot): boolean {
  const area = footprint(settlement.kinds.buildings.at(kind), x, y, rotation);
  return isClear(settlement, area);
}

function erect(
  settlement: Settlement,
  seat: number,
  plot: Plot,
  health = 100,
): void {
  const { buildings } = settlement;
  const id = markSite(settlement, seat, plot);
  buildings.columns.health.set(
    id,
    Math.ceil((buildings.kindOf(id).health * health) / 100),
  );
  raise(settlement, id);
}

/** The nearest plot to a start, with a tile between it and other buildings. */
function plotBy(
  settlement: Settlement,
  kind: number,
  start: Tile,
): Plot | undefined {
  const { land, kinds } = settlement;
  const { width, height } = kinds.buildings.at(kind);
  const centre = { ...start, width: 1, height: 1 };
  for (let distance = 0; distance <= foundingReach; distance++) {
    for (const tile of distance === 0
      ? land.tilesOf(centre)
      : land.ringAround(centre, distance)) {
      const plot = {
        kind,
        x: land.xOf(tile) - (width >> 1),
        y: land.yOf(tile) - (height >> 1),
        rotation: 0,
      };
      if (
        fits(settlement, plot) &&
        land
          .ringAround({ ...plot, width, height })
          .every((one) => land.covered.get(one) === none)
      ) {
        return plot;
      }
    }
  }
  return undefined;
}

/** For each seat, the first seat of its team. */
export function teamsOf(seats: readonly Seat[]): number[] {
  return seats.map(({ team }, seat) =>
    team === undefined ? seat : seats.findIndex((other) => other.team === team),
  );
}

function depositsOf(
  kinds: Kinds,
  { deposits }: MapPlan,
): [tile: number, kind: number, amount: number][] {
  const records: [number, number, number][] = [];
  for (let tile = 0; tile < deposits.length; tile++) {
    const kind = (deposits[tile] ?? 0) - 1;
    if (kind !== none) {
      records.push([tile, kind, kinds.deposits.at(kind).written.amount]);
    }
  }
  return records;
}

/** Sets a scenario up. `misfit` hears of each starting building for which there is no room. */
export function found(
  kinds: Kinds,
  plan: MapPlan,
  seats: readonly Seat[],
  misfit: (type: string, at: Tile) => void = () => undefined,
): Settlement {
  const land = new Land(
    kinds,
    plan.width,
    plan.height,
    new Uint8Array(plan.terrain),
    depositsOf(kinds, plan),
  );
  const settlement = new Settlement(kinds, land, teamsOf(seats));
  const objects = plan.objects.filter(({ seat }) => seat < seats.length);
  for (const { type, seat, x, y, rotation = 0, health } of objects.filter(
    ({ kind }) => kind === "building",
  )) {
    const plot = { kind: kinds.buildings.positionOf(type), x, y, rotation };
    if (fits(settlement, plot)) {
      erect(settlement, seat, plot, health);
    } else {
      misfit(type, plot);
    }
  }
  for (const [seat, written] of seats.entries()) {
    const { buildings = [], technologies = [], units = {}, stock } = written;
    const start = startOf(plan, seat);
    for (const { type, health } of buildings) {
      const plot = plotBy(settlement, kinds.buildings.positionOf(type), start);
      if (plot) {
        erect(settlement, seat, plot, health);
      } else {
        misfit(type, start);
      }
    }
    for (const id of technologies) {
      settlement.knowledge.add(seat, kinds.technologies.positionOf(id));
    }
    grant(settlement, seat, kinds.goods(stock));
    for (const [type, count] of Object.entries(units)) {
      addCrowd(
        settlement,
        seat,
        kinds.units.positionOf(type),
        count,
        land.tileAt(start.x, start.y),
      );
    }
  }
  for (const { type, seat, x, y } of objects.filter(
    ({ kind }) => kind === "unit",
  )) {
    addCrowd(
      settlement,
      seat,
      kinds.units.positionOf(type),
      1,
      land.tileAt(x, y),
    );
  }
  lookEverywhere(settlement);
  noteBuildings(settlement);
  return settlement;
}

/** A seat without a start begins at its first object on the map. */
export function startOf(
  { starts, objects, width, height }: MapPlan,
  seat: number,
): Tile {
  return (
    starts[seat] ??
    objects.find((object) => object.seat === seat) ?? {
      x: width >> 1,
      y: height >> 1,
    }
  );
}
