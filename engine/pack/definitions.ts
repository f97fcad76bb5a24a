import type { TSchema } from "typebox";
import { questVocabulary } from "../quests/vocabulary.ts";
import { coreVocabulary } from "../rules/core-vocabulary.ts";
import type { Annotations } from "../rules/fields.ts";
import { textSchema } from "../rules/schema.ts";
import { planNodes } from "../settlement/agents/plans.ts";
import { nodeSchema } from "../settlement/behaviour/tasks.ts";
import { settlementVocabulary } from "../settlement/vocabulary.ts";
import { storyVocabulary } from "../story/vocabulary.ts";

/** The parts of JSON Schema that pack schemas use. */
export interface Shape extends Annotations {
  /** TypeBox shows nothing else of a schema that was written by hand. */
  readonly "~unsafe"?: unknown;
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly items?: Shape;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Shape | boolean;
}

const vocabularies = [
  coreVocabulary,
  storyVocabulary,
  questVocabulary,
  settlementVocabulary,
];

function choice(
  choosesBy: "condition" | "effect" | "node",
  tables: readonly Record<string, { schema: TSchema }>[],
): Shape {
  const entries = tables.flatMap((table) => Object.entries(table));
  const properties = Object.fromEntries(
    entries.map(([name, { schema }]) => [name, schema]),
  );
  return { type: "object", choosesBy, properties, additionalProperties: false };
}

/** The schemas that others point to by name. Every feature's conditions and effects meet here. */
export const definitions: Readonly<Record<string, Shape>> = {
  text: textSchema,
  node: nodeSchema,
  plan: choice("node", [planNodes]),
  condition: choice(
    "condition",
    vocabularies.map(({ conditions }) => conditions),
  ),
  conditions: { type: "array", items: { $ref: "condition" } },
  effect: choice(
    "effect",
    vocabularies.map(({ effects }) => effects),
  ),
  effects: { type: "array", items: { $ref: "effect" } },
};

export function resolveShape(shape: Shape): Shape {
  return shape.$ref === undefined ? shape : (definitions[shape.$ref] ?? shape);
}

/** Of the value under a key of a mapping. */
export function shapeOfKey(
  { additionalProperties, properties }: Shape,
  key: string,
): Shape {
  return typeof additionalProperties === "object"
    ? additionalProperties
    : (properties?.[key] ?? {});
}

export function allows({ type }: Shape, name: string): boolean {
  return typeof type === "string"
    ? type === name
    : (type?.includes(name) ?? false);
}
