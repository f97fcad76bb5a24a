import { improvable, rates } from "../../settlement/research/numbers.ts";
import type { Improvement } from "../../settlement/schema.ts";
import type { Findings } from "../findings.ts";
import type { Check, Draft } from "./check.ts";
import { findRings, ringText } from "./cycles.ts";
import { flood } from "./flood.ts";
import { writtenIds } from "./mentions.ts";

/** The first two of some technologies that exclude each other, as words. */
function clashAmong(
  { technologies }: Draft,
  ids: ReadonlySet<string>,
): string | undefined {
  for (const { id, excludes = [] } of technologies) {
    const rival = excludes.find((other) => other !== id && ids.has(other));
    if (ids.has(id) && rival !== undefined) {
      return `"${id}" and "${rival}"`;
    }
  }
  return undefined;
}

export const checkTechnologyTree: Check = (draft, findings) => {
  const { technologies, scenarios } = draft;
  for (const ring of findRings(technologies, ({ requires = [] }) => requires)) {
    const [first] = ring;
    findings.error(
      findings.spotOf(first, "requires"),
      `The technology "${first.id}" requires itself, so it can never be researched: ${ringText(ring)}. Remove one of these from "requires".`,
    );
  }
  const byId = new Map(technologies.map((one) => [one.id, one]));
  const withRequired = (id: string): Set<string> =>
    new Set(flood([id], (one) => byId.get(one)?.requires ?? []));
  const clashes = new Map(
    technologies.map(({ id }) => [id, clashAmong(draft, withRequired(id))]),
  );
  for (const technology of technologies) {
    const { id, requires = [], excludes = [] } = technology;
    if (excludes.includes(id)) {
      findings.error(
        findings.spotOf(technology, "excludes"),
        `"${id}" excludes itself. Remove it from its "excludes".`,
      );
    }
    // Those that only inherit the contradiction are mended with it.
    if (
      clashes.get(id) &&
      !requires.some((required) => clashes.get(required))
    ) {
      findings.error(
        findings.spotOf(technology, "requires"),
        `"${id}" can never be researched: it takes both ${clashes.get(id)}, which exclude each other. Change a "requires" or an "excludes".`,
      );
    }
  }
  for (const seat of scenarios.flatMap(({ seats }) => seats)) {
    const clash = clashAmong(draft, new Set(seat.technologies));
    if (clash) {
      findings.error(
        findings.spotOf(seat, "technologies"),
        `This seat starts with both ${clash}, which exclude each other. Remove one.`,
      );
    }
  }
};

/** Grows what research can reach, and reports the technologies that wait for a building that waits for them. */
export const checkUnlocking: Check = (
  { technologies, buildings, scenarios },
  findings,
) => {
  const seats = scenarios.flatMap((scenario) => scenario.seats);
  const known = new Set([
    ...seats.flatMap((seat) => seat.technologies ?? []),
    ...writtenIds("technology", findings),
  ]);
  const standing = new Set(
    seats.flatMap((seat) => seat.buildings ?? []).map(({ type }) => type),
  );
  const keysTo = (building: string): string[] =>
    technologies
      .filter(({ unlocks }) => unlocks?.includes(building))
      .map(({ id }) => id);
  for (let reached = -1; reached < known.size + standing.size;) {
    reached = known.size + standing.size;
    for (const { id, requires = [] } of buildings) {
      const keys = keysTo(id);
      if (
        requires.every((one) => standing.has(one)) &&
        (keys.length === 0 || keys.some((key) => known.has(key)))
      ) {
        standing.add(id);
      }
    }
    for (const { id, at, requires = [] } of technologies) {
      if (
        at !== undefined &&
        standing.has(at) &&
        requires.every((one) => known.has(one))
      ) {
        known.add(id);
      }
    }
  }
  const asBuilding = (id: string): string => `the building ${id}`;
  const stuck = [
    ...technologies
      .filter(({ id }) => !known.has(id))
      .map((technology) => ({
        id: technology.id,
        technology,
        needs: [
          ...(technology.requires ?? []),
          asBuilding(technology.at ?? ""),
        ],
      })),
    ...buildings
      .filter(({ id }) => !standing.has(id))
      .map(({ id, requires = [] }) => ({
        id: asBuilding(id),
        technology: undefined,
        needs: [...requires.map(asBuilding), ...keysTo(id)],
      })),
  ];
  for (const ring of findRings(stuck, ({ needs }) => needs)) {
    const first = ring.find(({ technology }) => technology)?.technology;
    // Only a warning, since a map may have the building on it. A ring of one sort has its own check.
    if (first && ring.some(({ technology }) => !technology)) {
      findings.warn(
        findings.spotOf(first, "at"),
        `"${first.id}" cannot be researched before what it leads to: ${ringText(ring)}. Change an "at" or an "unlocks".`,
      );
    }
  }
};

/** The ids of all that have the number. */
function havers(
  { units, buildings, deposits }: Draft,
  number: Improvement["number"],
): string[] {
  const sorts = { units, buildings, deposits };
  const keys = {
    production: ["recipe"],
    carrying: ["carries", "trades"],
    damage: ["attack"],
    range: ["attack"],
  };
  const needed = Object.entries(keys).find(([name]) => name === number)?.[1];
  return improvable[number]
    .flatMap((sort): readonly { id: string }[] => sorts[sort])
    .filter((kind) => needed?.some((key) => key in kind) ?? true)
    .map(({ id }) => id);
}

function checkImprovement(
  draft: Draft,
  improvement: Improvement,
  findings: Findings,
): void {
  const { number, of = [], add, percent } = improvement;
  if (rates.includes(number) && (add !== undefined || percent === undefined)) {
    findings.error(
      findings.spotOf(improvement),
      `"${number}" is a rate. Improve it with "percent", and without "add".`,
    );
  } else if (add === undefined && percent === undefined) {
    findings.error(
      findings.spotOf(improvement),
      'This improves nothing. Give it "add" or "percent".',
    );
  }
  const all = [...draft.units, ...draft.buildings, ...draft.deposits];
  const having = havers(draft, number);
  for (const id of of.filter(
    (one) => !having.includes(one) && all.some((kind) => kind.id === one),
  )) {
    findings.warn(
      findings.spotOf(improvement, "of"),
      `"${id}" has no ${number} to improve. Remove it from "of".`,
    );
  }
}

export const checkImprovements: Check = (draft, findings) => {
  for (const improvement of draft.technologies.flatMap(
    ({ improves = [] }) => improves,
  )) {
    checkImprovement(draft, improvement, findings);
  }
};
