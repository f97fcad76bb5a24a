import type { Building } from "../../settlement/schema.ts";
import type { Findings } from "../findings.ts";
import type { Check, Draft } from "./check.ts";
import { findRings, ringText } from "./cycles.ts";
import { isInDoubt, writtenIds } from "./mentions.ts";

const mostLeaves = 1000;
const mostTerrains = 255;

/** What behaviours and strategies have in common. */
interface Branching {
  readonly steps?: readonly Branching[];
  readonly first?: readonly Branching[];
  readonly all?: readonly Branching[];
  readonly not?: Branching;
  readonly use?: string;
}

function leavesOf(node: Branching): Branching[] {
  const children =
    node.steps ?? node.first ?? node.all ?? (node.not && [node.not]);
  return children?.flatMap(leavesOf) ?? [node];
}

function checkTrees(
  noun: string,
  entries: readonly { id: string; tree: Branching }[],
  findings: Findings,
): void {
  const rings = findRings(entries, ({ tree }) =>
    leavesOf(tree).flatMap(({ use }) => use ?? []),
  );
  for (const ring of rings) {
    const [first] = ring;
    findings.error(
      findings.spotOf(first, "tree"),
      `The ${noun} "${first.id}" uses itself: ${ringText(ring)}. Remove one "use".`,
    );
  }
  const trees = new Map(entries.map(({ id, tree }) => [id, tree]));
  const sizes = new Map<string, number>();
  const sizeOf = (id: string, depth = 0): number => {
    const size =
      sizes.get(id) ??
      (depth > mostLeaves / 10
        ? Infinity
        : leavesOf(trees.get(id) ?? {}).reduce(
            (sum, { use }) =>
              sum +
              (use === undefined ? 1 : Math.max(1, sizeOf(use, depth + 1))),
            0,
          ));
    sizes.set(id, size);
    return size;
  };
  const huge =
    rings.length > 0
      ? undefined
      : entries.find(({ id }) => sizeOf(id) > mostLeaves);
  if (huge) {
    findings.error(
      findings.spotOf(huge, "tree"),
      `With all that it uses, this tree has more than ${mostLeaves} tasks or ${mostLeaves / 10} levels, which is the limit. Make it smaller.`,
    );
  }
}

export const checkBehaviours: Check = (
  { behaviours, strategies, units },
  findings,
) => {
  checkTrees("behaviour", behaviours, findings);
  checkTrees("strategy", strategies, findings);
  for (const unit of units.filter(
    ({ carries = 0, behaviour }) => carries > 0 && behaviour === undefined,
  )) {
    findings.warn(
      findings.spotOf(unit, "carries", "key"),
      `"${unit.id}" can carry but has no "behaviour", so it will never work. Give it one.`,
    );
  }
};

export const checkCarts: Check = ({ units }, findings) => {
  for (const unit of units.filter(({ trades = 0 }) => trades > 0)) {
    const spot = findings.spotOf(unit, "trades", "key");
    if (unit.carries) {
      findings.error(
        spot,
        `"${unit.id}" cannot be both a worker and a cart. Remove "carries" or "trades".`,
      );
    } else if (unit.behaviour === undefined) {
      findings.warn(
        spot,
        `"${unit.id}" is a cart but has no "behaviour", so it will never trade. Give it one with the task "trade".`,
      );
    }
  }
};

function yields(
  { deposits }: Draft,
  { gathers = [], recipe }: Building,
): string[] {
  const gathered = deposits
    .filter(({ id }) => gathers.includes(id))
    .map(({ resource }) => resource);
  return [
    ...gathered,
    ...Object.entries(recipe?.outputs ?? {}).flatMap(([resource, amount]) =>
      amount > 0 ? [resource] : [],
    ),
  ];
}

/** Grows what can be had from what every game can start with, and reports the buildings that are never reached. */
export const checkCosts: Check = (draft, findings) => {
  const { buildings, deposits, scenarios } = draft;
  const sources = ["buildings", "deposits", "scenarios"] as const;
  const kinds = ["building", "deposit", "resource"] as const;
  if (
    sources.some((section) => findings.incomplete.has(section)) ||
    kinds.some((kind) => isInDoubt(kind, findings))
  ) {
    return;
  }
  const seats = scenarios.flatMap((scenario) => scenario.seats);
  const flowing = new Set([
    ...deposits
      .filter((deposit) => !deposit.needsBuilding)
      .map(({ resource }) => resource),
    ...writtenIds("resource", findings),
  ]);
  const reached = new Set(
    seats.flatMap((seat) => seat.buildings ?? []).map(({ type }) => type),
  );
  const lacking = (amounts: Readonly<Record<string, number>> = {}): string[] =>
    Object.entries(amounts).flatMap(([resource, amount]) =>
      flowing.has(resource) ||
      amount === 0 ||
      seats.some(({ stock }) => (stock?.[resource] ?? 0) >= amount)
        ? []
        : [resource],
    );
  for (let known = -1; known < reached.size + flowing.size;) {
    known = reached.size + flowing.size;
    for (const building of buildings) {
      if (
        lacking(building.cost).length === 0 &&
        (building.requires ?? []).every((id) => reached.has(id))
      ) {
        reached.add(building.id);
      }
      for (const resource of reached.has(building.id) &&
      lacking(building.recipe?.inputs).length === 0
        ? yields(draft, building)
        : []) {
        flowing.add(resource);
      }
    }
  }
  const stuck = buildings.filter(({ id }) => !reached.has(id));
  const makersOf = (resource: string): string[] =>
    buildings
      .filter((maker) => yields(draft, maker).includes(resource))
      .map(({ id }) => id);
  for (const ring of findRings(stuck, ({ cost, requires = [] }) => [
    ...requires,
    ...lacking(cost).flatMap(makersOf),
  ])) {
    const [first] = ring;
    findings.error(
      findings.spotOf(first, "cost"),
      `These buildings need each other, or what each other makes, so none can be built: ${ringText(ring)}. Change a cost or "requires", or give a seat the stock to start with.`,
    );
  }
  const known = new Set(draft.resources.map(({ id }) => id));
  for (const building of stuck) {
    for (const resource of lacking(building.cost).filter(
      (id) => known.has(id) && makersOf(id).length === 0,
    )) {
      findings.warn(
        findings.spotOf(building, "cost"),
        `"${building.id}" costs ${resource}, which nothing gathers or makes. Add a deposit or a recipe for it, or change the cost.`,
      );
    }
  }
};

export const checkScenarios: Check = (
  { scenarios, terrain, buildings },
  findings,
) => {
  const extra = terrain[mostTerrains];
  if (extra) {
    findings.error(
      findings.spotOf(extra),
      `A pack has at most ${mostTerrains} kinds of terrain.`,
    );
  }
  for (const { map, seats } of scenarios) {
    if (
      [map.file, map.generate, map.rows].filter(
        (source) => source !== undefined,
      ).length !== 1
    ) {
      findings.error(
        findings.spotOf(map),
        'A map needs exactly one of "file", "generate" and "rows".',
      );
    }
    const ground = terrain.find(({ id }) => id === map.generate?.ground);
    if (map.generate && (ground?.blocked === true || ground?.unbuildable)) {
      findings.error(
        findings.spotOf(map.generate, "ground"),
        `The ground of a generated map must be buildable, and "${ground.id}" is not. Choose another terrain.`,
      );
    }
    for (const seat of map.file === undefined ? seats : []) {
      const isStore = ({ type }: { type: string }): boolean =>
        buildings.find(({ id }) => id === type)?.stores !== undefined ||
        !buildings.some(({ id }) => id === type);
      if (seat.stock && !seat.buildings?.some(isStore)) {
        findings.error(
          findings.spotOf(seat, "stock", "key"),
          'This seat has stock, but no building with "stores" to keep it in. Add one to its "buildings".',
        );
      }
    }
  }
};
