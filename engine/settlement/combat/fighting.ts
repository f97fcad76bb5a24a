import { none } from "../columns.ts";
import { spanOf, type Area } from "../geometry.ts";
import type { AttackKind } from "../kinds.ts";
import { buildingNumber, unitNumber } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { enemyArea, seesUnit } from "../sight/known.ts";
import { gaits } from "../units.ts";
import { halt, setOut } from "../walking.ts";
import { gapTo, reachOf, spotToStrike } from "./reach.ts";

/** Everyone looks round in the same tick, so that of two who meet neither sees the other first. */
const ticksPerBeat = 5;

export function isBeat({ tick }: Settlement): boolean {
  return tick % ticksPerBeat === 0;
}

export function isEngaged({ combat }: Settlement, unit: number): boolean {
  return (
    combat.units.foe.get(unit) !== none ||
    combat.units.foeBuilding.get(unit) !== none
  );
}

/** Has it go for a unit or a building, or with `none` for both, for nothing. */
export function engage(
  settlement: Settlement,
  unit: number,
  foe: number,
  foeBuilding: number,
): void {
  const columns = settlement.combat.units;
  if (
    columns.foe.get(unit) !== foe ||
    columns.foeBuilding.get(unit) !== foeBuilding
  ) {
    columns.foe.set(unit, foe);
    columns.foeBuilding.set(unit, foeBuilding);
    halt(settlement, unit);
  }
}

function bonusOf(
  { units }: Settlement,
  attack: AttackKind,
  victim: number,
): number {
  return victim === none
    ? attack.againstBuildings
    : (attack.against[units.columns.kind.get(victim)] ?? 0);
}

/** Where its foe is, as far as its team knows. */
function areaOfFoe(settlement: Settlement, unit: number): Area | undefined {
  const { combat, units, land } = settlement;
  const seat = units.columns.seat.get(unit);
  const foe = combat.units.foe.get(unit);
  if (foe === none) {
    return enemyArea(settlement, seat, combat.units.foeBuilding.get(unit));
  }
  return seesUnit(settlement, seat, foe)
    ? land.areaOf(units.columns.tile.get(foe))
    : undefined;
}

function strike(
  settlement: Settlement,
  unit: number,
  attack: AttackKind,
  area: Area,
): void {
  const { combat, units, land, tick } = settlement;
  const foe = combat.units.foe.get(unit);
  const from = units.columns.tile.get(unit);
  combat.units.ready.set(unit, tick + attack.ticks);
  combat.blows.push({
    seat: units.columns.seat.get(unit),
    from,
    unit: foe,
    building: combat.units.foeBuilding.get(unit),
    damage:
      unitNumber(settlement, unit, "damage", attack.damage) +
      bonusOf(settlement, attack, foe),
  });
  if (attack.range > 1) {
    combat.onlooker(unit, from, land.middleOf(area));
  }
}

/** Walks until it is in reach, and there stops on the first tile that is free. */
function closeIn(
  settlement: Settlement,
  unit: number,
  area: Area,
  reach: number,
): void {
  const { land, units } = settlement;
  const { next, spot, gait } = units.columns;
  const gap = gapTo(land, next.get(unit), area);
  const isStanding = gait.get(unit) === gaits.standing;
  if (gap <= reach) {
    if (!isStanding && land.standing.get(next.get(unit)) === 0) {
      halt(settlement, unit);
    }
    return;
  }
  // From afar, a foe must have moved a good way to be worth a new path.
  const isAstray =
    isBeat(settlement) &&
    gapTo(land, spot.get(unit), area) > Math.max(reach, gap >> 4);
  if (isStanding || isAstray) {
    const goal = spotToStrike(settlement, unit, area);
    if (goal === none) {
      engage(settlement, unit, none, none);
    } else {
      setOut(settlement, unit, goal);
    }
  }
}

/** One tick of a unit's fight. Returns whether that leaves it no time for anything else. */
export function fight(settlement: Settlement, unit: number): boolean {
  const { combat, units, land, tick } = settlement;
  if (!isEngaged(settlement, unit)) {
    return combat.units.post.get(unit) !== none;
  }
  const { attack } = units.kindOf(unit);
  const area = areaOfFoe(settlement, unit);
  if (!attack || !area) {
    engage(settlement, unit, none, none);
    return true;
  }
  const foe = combat.units.foe.get(unit);
  const reach = reachOf(settlement, unit);
  if (
    combat.units.ready.get(unit) <= tick &&
    gapTo(land, units.columns.tile.get(unit), area) <= reach
  ) {
    strike(settlement, unit, attack, area);
  }
  closeIn(
    settlement,
    unit,
    foe === none ? area : land.areaOf(units.columns.next.get(foe)),
    reach,
  );
  return true;
}

export function rangeOfBuilding(
  settlement: Settlement,
  building: number,
  attack: AttackKind,
): number {
  return buildingNumber(settlement, building, "range", attack.range);
}

/** Each armed building shoots at the foe that it has picked, for as long as that is in range. */
export function shootFromBuildings(settlement: Settlement): void {
  const { combat, buildings, units, land, tick } = settlement;
  const { foe: foes, ready } = combat.buildings;
  for (let building = 0; building < buildings.count; building++) {
    const foe = foes.get(building);
    if (foe === none) {
      continue;
    }
    const seat = buildings.columns.seat.get(building);
    const attack =
      buildings.is(building, "standing") && buildings.kindOf(building).attack;
    if (!attack || !seesUnit(settlement, seat, foe)) {
      foes.set(building, none);
      continue;
    }
    const area = buildings.areaOf(building);
    const to = units.columns.tile.get(foe);
    if (
      gapTo(land, to, area) >
      spanOf(rangeOfBuilding(settlement, building, attack))
    ) {
      foes.set(building, none);
    } else if (ready.get(building) <= tick) {
      const from = land.middleOf(area);
      ready.set(building, tick + attack.ticks);
      combat.blows.push({
        seat,
        from,
        unit: foe,
        building: none,
        damage:
          buildingNumber(settlement, building, "damage", attack.damage) +
          bonusOf(settlement, attack, foe),
      });
      combat.onlooker(none, from, to);
    }
  }
}
