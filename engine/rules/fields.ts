import {
  Type,
  type TArray,
  type TBoolean,
  type TInteger,
  type TObject,
  type TOptional,
  type TProperties,
  type TRecord,
  type TSchema,
  type TString,
  type TUnsafe,
} from "typebox";

/**
 * The building blocks of pack schemas. A schema describes a field in its full
 * form, which is what the engine sees. The annotations tell the pack reader
 * which shorter forms authors may write, and which ids the field names.
 */
export interface Annotations {
  /** A plain value stands for a mapping with only this key. */
  readonly shorthand?: string;
  /** The value is an id that this entry brings into being. */
  readonly defines?: IdKind;
  /** The value is an id of one of these kinds, or one of the `also` words. */
  readonly refers?: readonly IdKind[];
  readonly also?: readonly string[];
  /** The keys of this mapping are ids of that kind. */
  readonly keysRefer?: IdKind;
  /** An unknown id is only a warning. */
  readonly tolerant?: boolean;
  /** The rule changes what it refers to; otherwise it only reads it. */
  readonly writes?: boolean;
  /** Free text, which YAML can cut short unless it is quoted. */
  readonly prose?: boolean;
  /** The reader fills this key with a name for the spot in the pack. */
  readonly site?: string;
  /** The mapping is one condition, effect or node of a tree, chosen by its only key. */
  readonly choosesBy?: "condition" | "effect" | "node";
}

export const annotationKeywords = [
  "shorthand",
  "defines",
  "refers",
  "also",
  "keysRefer",
  "tolerant",
  "writes",
  "prose",
  "site",
  "choosesBy",
] as const satisfies readonly (keyof Annotations)[];

export type IdKind =
  | "room"
  | "item"
  | "person"
  | "tag"
  | "quest"
  | "ending"
  | "trigger"
  | "flag"
  | "counter"
  | "event"
  | "verb"
  | "picture"
  | "terrain"
  | "resource"
  | "deposit"
  | "building"
  | "unit"
  | "technology"
  | "behaviour"
  | "strategy"
  | "scenario"
  /** Of one person's dialogue. */
  | "line"
  /** Of one quest. */
  | "stage";

export const idPattern = String.raw`^[\p{L}\p{M}\p{N}_-]+$`;

/** One condition or effect: a mapping whose only key is an entry of some feature's table. */
export type Condition = Readonly<Record<string, unknown>>;
export type Effect = Readonly<Record<string, unknown>>;

export type Text = string | readonly TextVariant[];

export interface TextVariant {
  readonly when?: readonly Condition[];
  readonly text?: Text;
  readonly oneOf?: readonly Text[];
}

export function Mapping<Properties extends TProperties>(
  properties: Properties,
  options: Annotations & { description?: string } = {},
): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false, ...options });
}

/** A mapping whose keys the author chooses. */
export function Dictionary<Value extends TSchema>(
  value: Value,
  description: string,
  keysRefer?: IdKind,
): TUnsafe<Type.Static<TRecord<string, Value>>> {
  return Type.Unsafe({
    type: "object",
    additionalProperties: value,
    description,
    keysRefer,
  });
}

/** Wherever a list is expected, one element alone will do. */
export function List<Item extends TSchema>(
  item: Item,
  description?: string,
): TArray<Item> {
  return Type.Array(item, { description });
}

export function Id(description: string, defines?: IdKind): TString {
  return Type.String({ pattern: idPattern, description, defines });
}

export function Reference(
  refers: readonly IdKind[],
  description?: string,
  options: Pick<Annotations, "also" | "tolerant" | "writes"> = {},
): TString {
  return Type.String({ minLength: 1, refers, description, ...options });
}

/** Text without conditions or variants. */
export function Words(description?: string): TString {
  return Type.String({ prose: true, description });
}

export function Switch(description: string): TOptional<TBoolean> {
  return Type.Optional(Type.Boolean({ description }));
}

export function Count(description: string, minimum?: number): TInteger {
  return Type.Integer({ description, minimum });
}

export function Text(description?: string): TUnsafe<Text> {
  return Type.Unsafe({ $ref: "text", description });
}

export function Conditions(
  description?: string,
): TUnsafe<readonly Condition[]> {
  return Type.Unsafe({ $ref: "conditions", description });
}

/** `true`, `false`, or conditions that decide it. */
export function Whenever(
  description: string,
): TOptional<TUnsafe<boolean | readonly Condition[]>> {
  return Type.Optional(
    Type.Unsafe({
      type: ["boolean", "array"],
      items: { $ref: "condition" },
      description,
    }),
  );
}

export function Effects(description?: string): TUnsafe<readonly Effect[]> {
  return Type.Unsafe({ $ref: "effects", description });
}
