import { none } from "../columns.ts";
import { spanOf } from "../geometry.ts";
import { interrupt } from "../people.ts";
import { unitNumber } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { enemyArea } from "../sight/known.ts";
import { gaits, isAttackMove } from "../units.ts";
import { setOut } from "../walking.ts";
import { isWayOpen } from "./assault.ts";
import { engage, isEngaged, rangeOfBuilding } from "./fighting.ts";
import type { Presence } from "./presence.ts";
import { gapTo, reachOf, sidesOf } from "./reach.ts";

/** How much further than it sees a unit without orders lets itself be drawn from its post. */
const leash = 4;
/** One that has been hit looks this far, which is beyond any bow. */
const waryRange = 20;
/** Added to the gap to one who is no soldier, so that soldiers are fought first. */
const harmless = 40;

function rangeOfWatch(settlement: Settlement, unit: number): number {
  const { units, combat, tick } = settlement;
  const { sight, attack } = units.kindOf(unit);
  return Math.max(
    unitNumber(settlement, unit, "sight", sight),
    attack?.range ?? 0,
    combat.units.waryUntil.get(unit) > tick ? waryRange : 0,
  );
}

/** The nearest enemy unit that it sees and can get at, or else the nearest such building. */
function pickFoe(
  settlement: Settlement,
  presence: Presence,
  unit: number,
): [unit: number, building: number] {
  const { units, land, combat, sight } = settlement;
  const { tile, next, seat: seats } = units.columns;
  const seat = seats.get(unit);
  const here = land.areaOf(tile.get(unit));
  const range = rangeOfWatch(settlement, unit);
  const reach = reachOf(settlement, unit);
  const post = combat.units.post.get(unit);
  const { fog } = sight.of(seat);
  const foe = presence.best("units", seat, here, range, (other, least) => {
    const there = tile.get(other);
    const gap = gapTo(land, there, here);
    if (gap > least || gap > spanOf(range) || !fog.isVisible(there)) {
      return Infinity;
    }
    const navigation = settlement.navigationOf(unit);
    const isWithinGrasp =
      gap <= reach ||
      (navigation.region(there) === navigation.region(next.get(unit)) &&
        (post === none ||
          gapTo(land, there, land.areaOf(post)) <= spanOf(range + leash)));
    return isWithinGrasp
      ? gap + (units.kindOf(other).isSoldier ? 0 : harmless)
      : Infinity;
  });
  const besieged = combat.units.foeBuilding.get(unit);
  if (foe !== none || besieged !== none) {
    return [foe, foe === none ? besieged : none];
  }
  const building = presence.best("buildings", seat, here, range, (id) => {
    const area = enemyArea(settlement, seat, id);
    const gap = area ? gapTo(land, tile.get(unit), area) : Infinity;
    const isWithinGrasp =
      area &&
      gap <= spanOf(range) &&
      (post === none || gapTo(land, post, area) <= spanOf(range + leash)) &&
      (gap <= reach || sidesOf(settlement, unit, area).length > 0);
    return isWithinGrasp ? gap : Infinity;
  });
  return [none, building];
}

function isAtGrips(settlement: Settlement, unit: number): boolean {
  const { units, combat, land } = settlement;
  const { tile } = units.columns;
  const foe = combat.units.foe.get(unit);
  return (
    units.exists(foe) &&
    gapTo(land, tile.get(unit), land.areaOf(tile.get(foe))) <=
      reachOf(settlement, unit)
  );
}

function goBackToPost(settlement: Settlement, unit: number): void {
  const { post: posts } = settlement.combat.units;
  const { gait, next } = settlement.units.columns;
  const post = posts.get(unit);
  if (post === none || gait.get(unit) !== gaits.standing) {
    return;
  }
  const navigation = settlement.navigationOf(unit);
  if (
    post !== next.get(unit) &&
    navigation.region(post) === navigation.region(next.get(unit))
  ) {
    setOut(settlement, unit, post);
  } else {
    posts.set(unit, none);
  }
}

/** A soldier without orders, and anyone on an attack-move, takes on what it sees. */
function keepWatch(
  settlement: Settlement,
  presence: Presence,
  unit: number,
): void {
  const { units, combat } = settlement;
  const errand = units.errands.get(unit)?.[0];
  if (errand !== undefined && isWayOpen(settlement, unit)) {
    engage(settlement, unit, none, none);
  }
  const isWatchful =
    errand === undefined ? units.kindOf(unit).isSoldier : isAttackMove(errand);
  if (!isWatchful || isAtGrips(settlement, unit)) {
    return;
  }
  const [foe, building] = pickFoe(settlement, presence, unit);
  const isNew = foe !== none || building !== none;
  if (isNew && errand === undefined && combat.units.post.get(unit) === none) {
    interrupt(settlement, unit);
    combat.units.post.set(unit, units.columns.next.get(unit));
  }
  engage(settlement, unit, foe, building);
  if (!isEngaged(settlement, unit)) {
    goBackToPost(settlement, unit);
  }
}

function aim(
  settlement: Settlement,
  presence: Presence,
  building: number,
): void {
  const { buildings, units, combat, land, sight } = settlement;
  const { attack } = buildings.kindOf(building);
  if (!attack || combat.buildings.foe.get(building) !== none) {
    return;
  }
  const seat = buildings.columns.seat.get(building);
  const area = buildings.areaOf(building);
  const range = rangeOfBuilding(settlement, building, attack);
  const foe = presence.best("units", seat, area, range, (unit) => {
    const tile = units.columns.tile.get(unit);
    const gap = gapTo(land, tile, area);
    return gap <= spanOf(range) && sight.of(seat).fog.isVisible(tile)
      ? gap + (units.kindOf(unit).isSoldier ? 0 : harmless)
      : Infinity;
  });
  combat.buildings.foe.set(building, foe);
}

/** Everything that is armed picks its foe. */
export function watch(settlement: Settlement, presence: Presence): void {
  const { units, buildings } = settlement;
  presence.survey();
  for (let unit = 0; unit < units.count; unit++) {
    if (units.exists(unit) && units.kindOf(unit).attack) {
      keepWatch(settlement, presence, unit);
    }
  }
  for (let building = 0; building < buildings.count; building++) {
    if (buildings.is(building, "standing")) {
      aim(settlement, presence, building);
    }
  }
}
