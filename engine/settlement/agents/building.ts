import { Optional } from "typebox";
import { Mapping, Reference, Switch } from "../../rules/fields.ts";
import { middleTileOf } from "../geometry.ts";
import type { BuildingKind } from "../kinds.ts";
import type { Tile } from "../maps/plan.ts";
import { isNearAny, nearestFirst, ranked } from "./bearings.ts";
import type { Council } from "./council.ts";
import { leaf, Whole, type Leaf } from "./leaf.ts";
import { horizon, landFor, plotFor, plotNear } from "./siting.ts";

const workersForEachSite = 4;
const mostOutposts = 12;
/** Looking for land is dear, so a town that cannot grow looks only this often. */
const secondsBetweenSurveys = 10;

/** One at a sitting, since two plots might overlap. */
function mayMarkSite(council: Council): boolean {
  const { town, orders, units, kinds } = council;
  const workers = units.filter(
    ({ kind }) => kinds.units.at(kind).carries > 0,
  ).length;
  return (
    !orders.some(({ type }) => type === "build") &&
    town.filter(({ isSite }) => isSite).length <
      Math.max(2, workers / workersForEachSite)
  );
}

function isLesser({ written }: BuildingKind): boolean {
  return written.vital !== true;
}

/** Puts the cheapest building that claims land where that gains most for another kind. */
function claimFor(council: Council, purpose: BuildingKind): boolean {
  const { home } = council;
  const claiming = council.owned(({ radius }) => radius > 0);
  const [kind] = council.kindsThat(
    (one) => one.radius > 0 && isLesser(one) && council.outlook.mayBuild(one),
  );
  if (
    !council.isDue(secondsBetweenSurveys) ||
    !home ||
    !kind ||
    claiming.length > mostOutposts ||
    claiming.some(({ isSite }) => isSite) ||
    !council.affords(kind.cost, purpose)
  ) {
    return false;
  }
  const goal = landFor(council, purpose, home);
  const order = goal && plotNear(council, kind, goal, horizon, home);
  // One that would stand by another gains nothing: something is in the way.
  return (
    order !== undefined &&
    !isNearAny(order, claiming, kind.radius >> 1) &&
    council.give(order, kind.cost)
  );
}

/** Marks out a site, or claims land for one where there is no plot. */
function build(council: Council, kind: BuildingKind, near?: Tile): boolean {
  const { home, outlook } = council;
  if (
    !home ||
    !mayMarkSite(council) ||
    !council.affords(kind.cost, kind) ||
    !outlook.mayBuild(kind)
  ) {
    return false;
  }
  const order = near
    ? plotNear(council, kind, near, horizon, home)
    : plotFor(council, kind, home);
  return order ? council.give(order, kind.cost) : claimFor(council, kind);
}

function buildAny(
  council: Council,
  passes: (kind: BuildingKind) => boolean,
): boolean {
  return council.kindsThat(passes).some((kind) => build(council, kind));
}

function produce(council: Council, each: number): boolean {
  const { means, outlook } = council;
  const countOf = (resource: number): number =>
    council.producers(resource).length;
  const hasSpareHands =
    outlook.workers().filter(({ isIdle }) => isIdle).length > 1;
  const isWanted = (resource: number): boolean =>
    countOf(resource) < each &&
    (countOf(resource) === 0 ||
      (hasSpareHands && (means[resource] ?? 0) * 2 < outlook.capacity()));
  const hasInputs = ({ recipe }: BuildingKind): boolean =>
    (recipe?.inputs ?? []).every(
      (amount, input) => amount === 0 || countOf(input) > 0,
    );
  return ranked([...means.keys()].filter(isWanted), countOf).some((resource) =>
    buildAny(
      council,
      (kind) => council.yields(kind, resource) && hasInputs(kind),
    ),
  );
}

/** The edge of town that faces the nearest enemy building it knows of. */
function frontOf({ home, outlook }: Council): Tile | undefined {
  const [enemy] = home ? nearestFirst(outlook.enemyBuildings(), home) : [];
  return (
    home &&
    enemy && { x: (3 * home.x + enemy.x) >> 2, y: (3 * home.y + enemy.y) >> 2 }
  );
}

export const buildingTasks: Readonly<Record<string, Leaf>> = {
  build: leaf(
    Mapping(
      {
        type: Reference(["building"]),
        count: Optional(Whole("1 if left out.", 1, 1000)),
        saveUp: Switch(
          "Until it can pay, the rest of the tree cannot spend the cost.",
        ),
        atFront: Switch("Toward the nearest known enemy."),
      },
      {
        shorthand: "type",
        description:
          "Builds one if it has fewer than `count`, and claims land if there is no plot. With `saveUp`, later tasks cannot spend the cost. With `atFront`, it faces the nearest known enemy.",
      },
    ),
    (council, { type, count = 1, saveUp, atFront }) => {
      const { buildings } = council.kinds;
      const kind = buildings.at(buildings.positionOf(type));
      if (council.owned((other) => other === kind).length >= count) {
        return false;
      }
      if (
        saveUp &&
        !council.affords(kind.cost, kind) &&
        council.outlook.mayBuild(kind)
      ) {
        council.setAside(kind.cost);
      }
      return build(council, kind, atFront ? frontOf(council) : undefined);
    },
  ),
  produce: leaf(
    Whole(
      "Builds a producer of each resource, and up to so many of one that is scarce while workers are idle.",
      1,
    ),
    produce,
  ),
  house: leaf(
    Mapping(
      {
        upTo: Whole("The most people."),
        spare: Optional(Whole("2 if left out.")),
      },
      {
        shorthand: "upTo",
        description:
          "Builds housing for `upTo` people, when fewer than `spare` places (2) are free.",
      },
    ),
    (council, { upTo, spare = 2 }) => {
      const { town, kinds, outlook } = council;
      const places = town.reduce(
        (sum, { kind }) => sum + kinds.buildings.at(kind).housing,
        0,
      );
      const isHouse = (kind: BuildingKind): boolean =>
        kind.housing > 0 && isLesser(kind);
      return (
        places < Math.min(upTo, outlook.population() + spare) &&
        buildAny(council, isHouse)
      );
    },
  ),
  store: leaf(
    Whole(
      "Builds a store when one resource nearly fills those it has, up to so many.",
      1,
    ),
    (council, most) =>
      council.means.some(
        (amount) => amount * 10 >= council.outlook.capacity() * 9,
      ) &&
      council.owned(({ stores }) => stores > 0).length < most &&
      buildAny(council, (kind) => kind.stores > 0 && isLesser(kind)),
  ),
  develop: leaf(
    Whole(
      "Builds up to so many of each kind that trains, researches or has a recipe.",
      1,
    ),
    (council, each) => {
      const { buildings, technologies } = council.kinds;
      const schools = technologies.all.map(({ at }) => buildings.all[at]);
      return buildAny(
        council,
        (kind) =>
          isLesser(kind) &&
          (kind.trains.length > 0 ||
            kind.recipe !== undefined ||
            schools.includes(kind)) &&
          council.owned((other) => other === kind).length < each,
      );
    },
  ),
  expand: leaf(
    Mapping(
      {
        toward: Reference(["building"]),
        upTo: Whole("The most buildings that claim land.", 1),
      },
      {
        description:
          "Claims land toward deposits beyond its border that the building `toward` gathers, until `upTo` of its buildings claim land.",
      },
    ),
    (council, { toward, upTo }) => {
      const { buildings } = council.kinds;
      return (
        council.owned(({ radius }) => radius > 0).length < upTo &&
        mayMarkSite(council) &&
        claimFor(council, buildings.at(buildings.positionOf(toward)))
      );
    },
  ),
  demolishBarren: leaf(
    Whole(
      "Pulls down up to so many buildings that have nothing left to gather.",
      1,
    ),
    (council, most) =>
      council.town
        .filter((building) => building.isBarren && building !== council.home)
        .slice(0, most)
        .filter(({ id }) => council.give({ type: "demolish", building: id }))
        .length > 0,
  ),
  repair: leaf(
    Whole(
      "Repairs each damaged building that has no enemy within so many tiles.",
      0,
      64,
    ),
    (council, range) => {
      const damaged = council.town.filter(
        ({ isSite, isDamaged }) => !isSite && isDamaged,
      );
      const enemies = damaged.length > 0 ? council.outlook.enemyUnits() : [];
      return damaged
        .filter(
          (building) => !isNearAny(middleTileOf(building), enemies, range),
        )
        .map(({ id }) => council.give({ type: "repair", building: id }))
        .includes(true);
    },
  ),
};
