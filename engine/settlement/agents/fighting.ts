import { Optional } from "typebox";
import { Mapping, Switch } from "../../rules/fields.ts";
import { middleTileOf, type Area } from "../geometry.ts";
import type { Tile } from "../maps/plan.ts";
import { distance, isNearAny, nearestFirst, ranked } from "./bearings.ts";
import type { Council } from "./council.ts";
import { leaf, Whole, type Leaf } from "./leaf.ts";
import type { KnownBuilding, OwnUnit } from "./outlook.ts";
import { search } from "./scouting.ts";

/** In tiles: how far from its buildings a soldier is still in town, and how far ahead of an army one may get. */
const outskirts = 12;
const lead = 4;
/** How many tiles further an army goes for a vital building than for another. */
const lureOfVital = 24;
const defendersForEachIntruder = 3;
const searchParty = 3;
const targetsTried = 12;

function idsOf(units: readonly OwnUnit[]): number[] {
  return units.map(({ id }) => id);
}

function march(
  council: Council,
  units: readonly OwnUnit[],
  { x, y }: Tile,
): boolean {
  return (
    units.length > 0 &&
    council.give({ type: "attackMove", units: idsOf(units), x, y })
  );
}

function defend(
  council: Council,
  town: readonly Area[],
  within: number,
  recall: number,
): boolean {
  const { outlook, home } = council;
  const places = town.map(middleTileOf);
  const isInTown = (tile: Tile): boolean => isNearAny(tile, places, within);
  const intruders = outlook
    .enemyUnits()
    .filter((enemy) => council.isSoldier(enemy.kind) && isInTown(enemy));
  // An alarm without an intruder is of someone who shoots from out of sight.
  const threats: readonly Tile[] =
    intruders.length > 0 ? intruders : outlook.recentAttacks().filter(isInTown);
  const [threat] = home ? nearestFirst(threats, home) : [];
  if (!threat) {
    return false;
  }
  const defenders = nearestFirst(council.freeSoldiers(), threat)
    .filter((soldier) => distance(soldier, threat) <= recall)
    .slice(0, threats.length * defendersForEachIntruder);
  council.engage(defenders);
  return march(
    council,
    defenders.filter(({ isFighting }) => !isFighting),
    threat,
  );
}

/** With no enemy building known, the army fans out to find one. */
function hunt(council: Council, idle: readonly OwnUnit[]): boolean {
  const party = idle.slice(0, Math.max(searchParty, idle.length >> 1));
  const [leader] = party;
  return (
    leader !== undefined &&
    search(
      council,
      party,
      "attackMove",
      (spot) => distance(spot, leader) + council.random(24),
    )
  );
}

/** A vital building ends the game, so an army that has the upper hand near one lets nothing distract it. */
function stormers(
  council: Council,
  army: readonly OwnUnit[],
  target: KnownBuilding,
): readonly OwnUnit[] {
  const isNear = (tile: Tile): boolean =>
    distance(tile, middleTileOf(target)) <= outskirts;
  const near = army.filter(isNear);
  const guards = council.outlook
    .enemyUnits()
    .filter((enemy) => council.isSoldier(enemy.kind) && isNear(enemy));
  const isWorthIt =
    council.kinds.buildings.at(target.kind).written.vital === true &&
    near.length > guards.length * 2;
  return isWorthIt ? near : [];
}

function advance(
  council: Council,
  army: readonly OwnUnit[],
  together: boolean,
): boolean {
  const { outlook, kinds, home } = council;
  const heart = home && nearestFirst(army, home)[army.length >> 1];
  const idle = army.filter(({ isIdle }) => isIdle);
  if (!heart) {
    return false;
  }
  const targets = ranked(
    outlook.enemyBuildings(),
    (building) =>
      distance(building, heart) -
      (kinds.buildings.at(building.kind).written.vital ? lureOfVital : 0),
  ).slice(0, targetsTried);
  const target = targets.find((building) =>
    outlook.wouldAccept({
      type: "attackMove",
      units: [heart.id],
      ...middleTileOf(building),
    }),
  );
  if (!target) {
    return hunt(council, idle);
  }
  const goal = middleTileOf(target);
  const isJoined =
    army.filter(({ isFighting }) => isFighting).length * 5 >= army.length;
  const isAhead = (soldier: OwnUnit): boolean =>
    together &&
    !isJoined &&
    distance(soldier, goal) + lead < distance(heart, goal);
  const storming = stormers(council, army, target);
  const others = army.filter((soldier) => !storming.includes(soldier));
  const hasty = others.filter(
    (soldier) => !soldier.isIdle && !soldier.isFighting && isAhead(soldier),
  );
  const ready = others.filter((soldier) => soldier.isIdle && !isAhead(soldier));
  const arrived = [
    ...storming,
    ...ready.filter((soldier) => distance(soldier, goal) <= outskirts / 2),
  ];
  return [
    hasty.length > 0 && council.give({ type: "stop", units: idsOf(hasty) }),
    arrived.length > 0 &&
      council.give({
        type: "attack",
        units: idsOf(arrived),
        target: { building: target.id },
      }),
    march(
      council,
      ready.filter((soldier) => !arrived.includes(soldier)),
      goal,
    ),
  ].includes(true);
}

/** Whether an attack is under way is read from where the soldiers are: it is while more are out of town than would retreat. */
function attack(
  council: Council,
  strength: number,
  retreat: number,
  together: boolean,
): boolean {
  const { home, town } = council;
  const places = town.map(middleTileOf);
  const soldiers = council.freeSoldiers();
  const out = soldiers.filter(
    (soldier) => !soldier.isIdle || !isNearAny(soldier, places, outskirts),
  );
  const waiting = soldiers.filter((soldier) => !out.includes(soldier));
  const afield = out.filter(
    (soldier) => !isNearAny(soldier, places, outskirts),
  );
  const isUnderWay = afield.length > retreat;
  if (soldiers.length < strength && !isUnderWay) {
    return (
      home !== undefined &&
      march(
        council,
        afield.filter(({ isIdle }) => isIdle),
        middleTileOf(home),
      )
    );
  }
  const army = isUnderWay && waiting.length * 3 < strength ? out : soldiers;
  council.engage(army);
  return advance(council, army, together);
}

export const fightingTasks: Readonly<Record<string, Leaf>> = {
  defend: leaf(
    Mapping(
      {
        within: Whole("Tiles from its buildings.", 1, 64),
        recall: Optional(Whole("40 if left out.", 1)),
      },
      {
        shorthand: "within",
        description:
          "Meets enemies `within` so many tiles of its buildings, with soldiers from up to `recall` tiles (40) away, and keeps those from later tasks.",
      },
    ),
    (council, { within, recall = 40 }) =>
      defend(council, council.town, within, recall),
  ),
  aid: leaf(
    Mapping(
      {
        within: Whole("Tiles from their buildings.", 1, 64),
        recall: Optional(Whole("80 if left out.", 1)),
      },
      {
        shorthand: "within",
        description:
          "Like `defend`, for the buildings of its allies, with soldiers from up to `recall` tiles (80) away.",
      },
    ),
    (council, { within, recall = 80 }) =>
      defend(council, council.outlook.alliedBuildings(), within, recall),
  ),
  attack: leaf(
    Mapping(
      {
        soldiers: Whole("How many it waits for.", 1),
        retreat: Optional(Whole("A quarter of that if left out.")),
        together: Switch("The fast wait for the slow."),
      },
      {
        shorthand: "soldiers",
        description:
          "With so many `soldiers`, marches on the nearest known enemy building, or searches for one. It sends reinforcements, and comes home when no more than `retreat` (a quarter) are left. With `together`, the fast wait for the slow.",
      },
    ),
    (council, { soldiers, retreat = soldiers >> 2, together = false }) =>
      council.outlook.enemies().length > 0 &&
      attack(council, soldiers, retreat, together),
  ),
};
