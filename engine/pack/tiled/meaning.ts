import { isOneSlipApart } from "../../rules/likeness.ts";
import type { SettlementContent } from "../../settlement/schema.ts";
import { suggestion } from "../suggestion.ts";
import type { Label } from "./element.ts";
import type { Report } from "./report.ts";

export type Kind = "terrain" | "deposit" | "building" | "unit" | "start";

/** For each kind that a label names, a position in the pack's list of that kind. */
export type Meaning = Partial<Record<Kind, number>>;

const propertyKinds = ["terrain", "deposit", "building", "unit"] as const;
const propertyNames = [...propertyKinds, "seat", "health", "rotation"];

export const kindsOnTiles: readonly Kind[] = ["terrain", "deposit"];
export const kindsOnObjects: readonly Kind[] = [
  "start",
  "building",
  "unit",
  "deposit",
];

/** Turns the classes and properties of a map into the pack's own things. */
export class Glossary {
  private readonly ids: Readonly<Record<Kind, readonly string[]>>;

  constructor(
    content: SettlementContent,
    private readonly report: Report,
  ) {
    this.ids = {
      terrain: content.terrain.map(({ id }) => id),
      deposit: content.deposits.map(({ id }) => id),
      building: content.buildings.map(({ id }) => id),
      unit: content.units.map(({ id }) => id),
      start: ["start"],
    };
  }

  /** What a label means where only `kinds` can stand. A property outweighs the class. */
  meaningOf(label: Label, kinds: readonly Kind[]): Meaning {
    const meaning = this.fromProperties(label, kinds);
    const { className, spot } = label;
    const named = this.kindsNamed(className, kinds);
    const [kind] = named;
    const isSaid = Object.keys(meaning).length > 0;
    if (named.length === 1 && kind !== undefined) {
      meaning[kind] ??= this.find(kind, className);
    } else if (!isSaid && named.length > 1) {
      this.report.error(
        spot,
        `The class "${className}" names both a ${named.join(" and a ")}. Say which with a property, such as ${named.at(-1) ?? ""}: ${className}.`,
      );
    } else if (!isSaid && className !== "") {
      this.explainClass(label, kinds);
    }
    return meaning;
  }

  idOf(kind: Kind, index: number): string {
    return this.ids[kind][index] ?? "";
  }

  kindsNamed(name: string, kinds: readonly Kind[]): Kind[] {
    return kinds.filter((kind) => this.find(kind, name) >= 0);
  }

  /** Classes are often written with a capital, so case counts only between ids that differ in nothing else. */
  private find(kind: Kind, name: string): number {
    const ids = this.ids[kind];
    return ids.includes(name)
      ? ids.indexOf(name)
      : ids.findIndex((id) => id.toLowerCase() === name.toLowerCase());
  }

  private fromProperties(
    { properties, spot }: Label,
    kinds: readonly Kind[],
  ): Meaning {
    const meaning: Meaning = {};
    for (const [name, value] of properties) {
      const kind = propertyKinds.find((candidate) => candidate === name);
      if (kind === undefined) {
        const meant = propertyNames.find((known) =>
          isOneSlipApart(name, known),
        );
        if (meant !== undefined && meant !== name) {
          this.report.warn(
            spot,
            `The property "${name}" is ignored. Did you mean "${meant}"?`,
          );
        }
      } else if (!kinds.includes(kind)) {
        this.report.error(spot, misplaced(value, kind));
      } else if (this.find(kind, value) >= 0) {
        meaning[kind] = this.find(kind, value);
      } else {
        this.report.error(
          spot,
          `There is no ${kind} "${value}".${suggestion(value, this.ids[kind])}`,
        );
      }
    }
    return meaning;
  }

  private explainClass(
    { className, spot }: Label,
    kinds: readonly Kind[],
  ): void {
    const [other] = this.kindsNamed(className, [...propertyKinds, "start"]);
    const meant = kinds
      .flatMap((kind) => this.ids[kind])
      .find((id) => isOneSlipApart(className.toLowerCase(), id.toLowerCase()));
    if (other !== undefined) {
      this.report.error(spot, misplaced(className, other));
    } else if (meant !== undefined) {
      this.report.error(
        spot,
        `The class "${className}" is unknown. Did you mean "${meant}"?`,
      );
    } else {
      this.report.warn(
        spot,
        `The class "${className}" names nothing in the pack, so it is ignored.`,
      );
    }
  }
}

function misplaced(name: string, kind: Kind): string {
  return kind === "terrain"
    ? `"${name}" is terrain, so it must be painted on a tile layer, not placed as an object.`
    : `"${name}" is a ${kind}, so it must be placed as an object, not painted on a tile layer.`;
}
