import type { IdKind } from "../../rules/fields.ts";
import { player } from "../../story/schema.ts";
import { formatPlace } from "../diagnostic.ts";
import type { Definition } from "../findings.ts";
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
  behaviour: "behaviour",
  scenario: "scenario",
};

export const checkDuplicates: Check = (_draft, findings) => {
  const bySpace = new Map<unknown, Map<string, Definition>>();
  for (const definition of findings.definitions) {
    const { id, kind, entry } = definition;
    const space = kind === "line" || kind === "stage" ? entry : spaces[kind];
    if (space === undefined) {
      continue;
    }
    const known = bySpace.get(space) ?? new Map<string, Definition>();
    const earlier = known.get(id);
    if (earlier) {
      findings.error(
        definition,
        `The id "${id}" is already used by the ${earlier.kind} at ${formatPlace(placeOf(earlier))}.`,
      );
    } else if (space === "world" && id === player) {
      findings.error(
        definition,
        `The id "${player}" stands for the player. Choose another.`,
      );
    }
    bySpace.set(space, known.set(id, earlier ?? definition));
  }
};
