import { isMap, isNode, isScalar, isSeq, type Node } from "yaml";
import type { IdKind } from "../rules/fields.ts";
import type { Shape } from "./definitions.ts";
import { error, warning, type Diagnostic } from "./diagnostic.ts";
import { placeOf, type SourceText, type Spot } from "./source-text.ts";

/** An id as it stands in a pack. */
export interface Mention extends Spot {
  readonly id: string;
  readonly shape: Shape;
  /** The key that it is the value of. */
  readonly key: string;
  /** Which entry of a file it stands in. Lines and stages are named within theirs. */
  readonly entry: Node;
}

export interface Definition extends Mention {
  readonly kind: IdKind;
}

interface Origin {
  readonly source: SourceText;
  readonly base: number;
  readonly node: Node;
}

/** What reading a pack's files brings to light, besides their values. */
export class Findings {
  readonly diagnostics: Diagnostic[] = [];
  readonly definitions: Definition[] = [];
  readonly references: Mention[] = [];
  /** The text that could not be read. */
  readonly unread: string[] = [];
  /** How many spots have been named within each entry, by its id. */
  readonly sites = new Map<string, number>();
  /** The YAML that each mapping and list was read from. */
  readonly origins = new Map<object, Origin>();

  error(spot: Spot, message: string): void {
    this.diagnostics.push(error(placeOf(spot), message));
  }

  warn(spot: Spot, message: string): void {
    this.diagnostics.push(warning(placeOf(spot), message));
  }

  /** Where a mapping or list of the pack was written, or the value of one of its keys, or that key itself. */
  spotOf(
    container: object,
    key?: string | number,
    part: "key" | "value" = "value",
  ): Spot {
    const origin = this.origins.get(container);
    if (!origin) {
      throw new Error("This value was not read from a pack.");
    }
    const { source, base, node } = origin;
    const pair = isMap(node)
      ? node.items.find((one) => isScalar(one.key) && one.key.source === key)
      : undefined;
    const inner =
      isSeq(node) && key !== undefined ? node.items[Number(key)] : pair?.[part];
    return {
      source,
      offset: base + ((isNode(inner) ? inner : node).range?.[0] ?? 0),
    };
  }
}
