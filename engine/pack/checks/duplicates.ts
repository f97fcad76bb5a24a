import type { IdKind } from "../../rules/fields.ts";
import { player } from "../../story/schema.ts";
import { formatPlace } from "../diagnostic.ts";
import type { Definition, Findings } from "../findings.ts";
import { placeOf } from "../source-text.ts";
import type { Check } from "./check.ts";

/** The space that each kind of id must be unique in. Rooms, items and people share one, as do terrain and deposits. */
const spaces: Partial<Record<IdKind, string>> = {
  room: "world",
  item: "world",
  person: "world",
  quest: "quest",
  ending: "ending",
  trigger: "trigger",
  terrain: "ground",
  deposit: "ground",
  resource: "resource",
  building: "building",
  unit: "unit",
  technology: "technology",
  behaviour: "behaviour",
  strategy: "strategy",
  scenario: "scenario",
};

interface Clash {
  readonly later: Definition;
  readonly earlier: Definition;
}

/** A file that repeats several ids of another is most likely a copy of it, which is one mistake. */
function report(clashes: readonly Clash[], findings: Findings): void {
  const byFiles = new Map<unknown, { first: Clash; more: number }>();
  for (const clash of clashes) {
    const [one, other] = [clash.later.source.file, clash.earlier.source.file];
    const key = one === other ? clash : `${one}\n${other}`;
    const { first = clash, more = -1 } = byFiles.get(key) ?? {};
    byFiles.set(key, { first, more: more + 1 });
  }
  for (const {
    first: { later, earlier },
    more,
  } of byFiles.values()) {
    const remedy =
      more === 0
        ? "Rename or remove one of the two."
        : `So ${more === 1 ? "is" : "are"} ${more} more of this file's ids. If one file is a copy, move it out of the pack.`;
    findings.error(
      later,
      `The id "${later.id}" is already used by the ${earlier.kind} at ${formatPlace(placeOf(earlier))}. ${remedy}`,
    );
  }
}

export const checkDuplicates: Check = (_draft, findings) => {
  const bySpace = new Map<unknown, Map<string, Definition>>();
  const clashes: Clash[] = [];
  for (const definition of findings.definitions) {
    const { id, kind, entry } = definition;
    const space = kind === "line" || kind === "stage" ? entry : spaces[kind];
    if (space === undefined) {
      continue;
    }
    const known = bySpace.get(space) ?? new Map<string, Definition>();
    const earlier = known.get(id);
    if (earlier) {
      clashes.push({ later: definition, earlier });
    } else if (space === "world" && id === player) {
      findings.error(
        definition,
        `The id "${player}" stands for the player. Choose another.`,
      );
    }
    bySpace.set(space, known.set(id, earlier ?? definition));
  }
  report(clashes, findings);
};
