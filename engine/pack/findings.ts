import { isMap, isNode, isScalar, isSeq, type Node } from "yaml";
import type { IdKind } from "../rules/fields.ts";
import type { Shape } from "./definitions.ts";
import { error, warning, type Diagnostic } from "./diagnostic.ts";
import type { Section } from "./schema.ts";
import { placeOf, type SourceText, type Spot } from "./source-text.ts";

/** An id as it stands in a pack. */
export interface Mention extends Spot {
  readonly id: string;
  readonly shape: Shape;
  /** The key that it is the value of. */
  readonly key: string;
  /** Which entry of a file it stands in. Lines and stages are named within theirs. */
  readonly entry: Node;
  /** The innermost mapping round it. */
  readonly mapping: Node;
}

export interface Definition extends Mention {
  readonly kind: IdKind;
}

interface Origin {
  readonly source: SourceText;
  readonly base: number;
  readonly node: Node;
}

/** A mapping that needs a name for its spot in the pack, under `key`. */
interface Site {
  readonly mapping: Record<string, unknown>;
  readonly key: string;
  /** The id of its entry. */
  readonly owner: string;
}

function append<Item>(list: Item[], items: Iterable<Item>): void {
  for (const item of items) {
    list.push(item);
  }
}

/** What reading a pack's files brings to light, besides their values. */
export class Findings {
  readonly diagnostics: Diagnostic[] = [];
  readonly definitions: Definition[] = [];
  readonly references: Mention[] = [];
  /** The references to which no definition answers. */
  readonly unresolved: Mention[] = [];
  /** The kind of each entry that lacks its id. */
  readonly nameless: IdKind[] = [];
  /** The text that could not be read. */
  readonly unread = new Set<string>();
  /** The sections of which some entry is left out. */
  readonly incomplete = new Set<Section>();
  /** Something is missing of which not even the text is known, such as a value or a whole file. */
  hasBlanks = false;
  /** The texts that are lists of variants. */
  texts: { variants: readonly unknown[]; entry: Node }[] = [];
  readonly sites: Site[] = [];
  /** The YAML that each mapping and list was read from. */
  readonly origins = new Map<object, Origin>();
  private readonly included: Findings[] = [];
  private readonly sitesByOwner = new Map<string, number>();
  private unreadWords: Set<string> | undefined;

  /** Takes in the findings of the next file, and names its sites. */
  include(file: Findings): void {
    this.included.push(file);
    append(this.diagnostics, file.diagnostics);
    append(this.definitions, file.definitions);
    append(this.references, file.references);
    append(this.nameless, file.nameless);
    append(this.texts, file.texts);
    file.unread.forEach((text) => this.unread.add(text));
    file.incomplete.forEach((section) => this.incomplete.add(section));
    this.hasBlanks ||= file.hasBlanks;
    for (const { mapping, key, owner } of file.sites) {
      const earlier = this.sitesByOwner.get(owner) ?? 0;
      this.sitesByOwner.set(owner, earlier + 1);
      mapping[key] = `${owner}/${earlier}`;
    }
  }

  /** Whether the id stands in text that could not be read. Ask once every file is in. */
  isUnread(id: string): boolean {
    this.unreadWords ??= new Set(
      [...this.unread]
        .join("\n")
        .normalize()
        .split(/[^\p{L}\p{M}\p{N}_-]+/u),
    );
    return this.unreadWords.has(id);
  }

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
    const origin = (
      this.included.find(({ origins }) => origins.has(container)) ?? this
    ).origins.get(container);
    if (!origin) {
      throw new Error("This value was not read from a pack.");
    }
    const { source, base, node } = origin;
    const pair = isMap(node)
      ? node.items.find(
          (one) => isScalar(one.key) && one.key.source?.normalize() === key,
        )
      : undefined;
    const inner =
      isSeq(node) && key !== undefined ? node.items[Number(key)] : pair?.[part];
    return {
      source,
      offset: base + ((isNode(inner) ? inner : node).range?.[0] ?? 0),
    };
  }
}
