import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type Scalar,
  type YAMLMap,
} from "yaml";
import type { Cursor } from "./cursor.ts";
import {
  allows,
  definitions,
  resolveShape,
  shapeOfKey,
  type Shape,
} from "./definitions.ts";
import type { Findings, Mention } from "./findings.ts";
import { misplacedKeys } from "./misplaced-keys.ts";
import { pairsOf } from "./pairs.ts";
import { scalarValue } from "./scalars.ts";
import {
  curlyQuotes,
  cutByComment,
  keyWithoutColon,
  missingBrackets,
  splitSentence,
  swallowedValue,
  withoutCurlyQuotes,
  type Slip,
} from "./typing-slips.ts";
import { unknownKey } from "./unknown-keys.ts";

function isEmpty(node: unknown): boolean {
  return !isNode(node) || (isScalar(node) && node.value === null);
}

/**
 * Turns YAML into values in their full form, led by their schema. It spells
 * out short forms, notes every id, and reports keys that do not belong. Values
 * of the wrong type pass through, for Ajv to report.
 */
export class Reader {
  private readonly findings: Findings;
  /** The innermost mapping that is being read. */
  private mapping: Node;
  /** The id of the entry that is being read, if it has one. */
  private owner = "";
  private curly: Slip | undefined;

  constructor(private readonly cursor: Cursor) {
    this.findings = cursor.findings;
    this.mapping = cursor.tree.root;
  }

  readRoot(shape: Shape): unknown {
    const value = this.read(this.cursor.tree.root, shape, "");
    // An editor that curls one pair of quotes curls them all.
    this.report(this.curly);
    return value;
  }

  private report(slip: Slip | undefined): void {
    if (slip) {
      this.findings[slip.isCertain ? "error" : "warn"](
        this.cursor.spot(slip.node),
        slip.message,
      );
    }
  }

  private read(given: Node, written: Shape, key: string): unknown {
    const node = this.cursor.resolve(given);
    const shape = resolveShape(written);
    const standsAlone =
      isScalar(node) && (allows(shape, "string") || allows(shape, "boolean"));
    if (shape.items && !standsAlone) {
      return this.readList(node, shape, shape.items, key);
    }
    if (isScalar(node)) {
      return shape.shorthand === undefined
        ? this.readScalar(node, shape, key)
        : this.readShortForm(node, shape, shape.shorthand, key);
    }
    if (isMap(node) && allows(shape, "object")) {
      return this.cursor.deeper(node, () => this.readMapping(node, shape));
    }
    this.cursor.skip(node);
    return isSeq(node) ? [] : {};
  }

  private readShortForm(
    node: Scalar,
    shape: Shape,
    fullKey: string,
    key: string,
  ): object {
    const slip = keyWithoutColon(node, shape);
    if (slip) {
      this.report(slip);
      this.cursor.skip(node);
      return this.finish({}, node, shape);
    }
    const value = this.read(node, shapeOfKey(shape, fullKey), key);
    return this.finish({ [fullKey]: value }, node, shape);
  }

  private readList(
    node: Node,
    shape: Shape,
    items: Shape,
    key: string,
  ): unknown[] {
    const { cursor } = this;
    const readItem = (item: unknown): unknown => {
      if (node === cursor.tree.root && isNode(item)) {
        cursor.entry = item;
      }
      return isNode(item) && !isEmpty(item)
        ? this.read(item, items, key)
        : null;
    };
    const holdsSentences = items.$ref === "text" || items.shorthand === "text";
    const slip =
      items.type === "string"
        ? missingBrackets(node, items)
        : holdsSentences && isSeq(node) && node.flow
          ? splitSentence(node.items)
          : undefined;
    this.report(slip);
    if (slip?.isCertain) {
      cursor.skip(node);
      return this.placed([], node);
    }
    const list = isSeq(node)
      ? cursor.deeper(node, () => node.items.map(readItem))
      : [readItem(node)];
    if (shape === definitions.text && !slip) {
      this.findings.texts.push({ variants: list, entry: cursor.entry });
    }
    return this.placed(list, node);
  }

  private mention(node: unknown, id: string, shape: Shape, key: string): void {
    if (!shape.defines && !shape.refers) {
      return;
    }
    const { source, offset } = this.cursor.spot(node);
    const { entry } = this.cursor;
    const { mapping } = this;
    const mention: Mention = { source, offset, id, shape, key, entry, mapping };
    if (shape.defines) {
      // In Node 20 a key after the spread takes twenty times as long.
      this.findings.definitions.push({ kind: shape.defines, ...mention });
    } else {
      this.findings.references.push(mention);
    }
  }

  private readScalar(node: Scalar, shape: Shape, key: string): unknown {
    const { cursor } = this;
    let value = scalarValue(node, shape);
    if (typeof value !== "string") {
      return value;
    }
    if (!allows(shape, "string") && !shape.enum) {
      cursor.skip(node);
      return value;
    }
    const curly = curlyQuotes(node, shape, key);
    if (curly && (!this.curly || (curly.isCertain && !this.curly.isCertain))) {
      this.curly = curly;
    }
    if (shape.prose) {
      this.report(cutByComment(node, cursor.source.text, cursor.tree.base));
    } else {
      const id = curly ? withoutCurlyQuotes(value) : value;
      this.mention(node, id, shape, key);
      value = id;
    }
    return value;
  }

  private readMapping(node: YAMLMap, shape: Shape): object {
    const { cursor, mapping: outer } = this;
    const pairs = pairsOf(node, cursor);
    const isEntry = node === cursor.resolve(cursor.entry);
    if (isEntry) {
      const id = pairs.get("id")?.value;
      this.owner = isScalar(id) ? (id.source ?? "") : "";
    }
    const misplaced = isEntry ? misplacedKeys(pairs, shape) : undefined;
    if (misplaced !== undefined) {
      cursor.error(node, misplaced);
      cursor.skip(node);
      return this.finish({}, node, shape);
    }
    this.mapping = node;
    const entries: [string, unknown][] = [];
    let isCut = false;
    for (const [written, pair] of pairs) {
      // Inside { }, each comma of an unquoted text makes one more key without a colon.
      const isFragment = node.flow === true && pair.value === null;
      const name =
        isCut && isFragment
          ? undefined
          : this.keyMeant(written, pair, node, pairs, shape);
      isCut ||= isFragment;
      if (name === undefined) {
        cursor.skip(pair.key, pair.value);
      } else {
        const value = this.readValue(name, pair, shape);
        if (value !== undefined) {
          entries.push([name, value]);
        }
      }
    }
    this.mapping = outer;
    if (shape.choosesBy && (pairs.size === 0 || entries.length > 1)) {
      const found =
        entries.map(([name]) => `"${name}"`).join(" and ") || "none";
      cursor.error(
        node,
        `Each ${shape.choosesBy} has one key, and this has ${found}. Give each its own entry in a list.`,
      );
    }
    const mapping = Object.fromEntries(entries);
    const kind = shape.properties?.id?.defines;
    if (kind && shape.required?.includes("id") && !("id" in mapping)) {
      this.findings.nameless.push(kind);
    }
    return this.finish(mapping, node, shape);
  }

  /** Read as the key that was meant, one slip causes no further messages. */
  private keyMeant(
    written: string,
    pair: Pair,
    node: YAMLMap,
    pairs: ReadonlyMap<string, Pair>,
    shape: Shape,
  ): string | undefined {
    const isKnown =
      typeof shape.additionalProperties === "object" ||
      Object.hasOwn(shape.properties ?? {}, written);
    const lacksColon = node.flow === true && pair.value === null;
    if (isKnown && !lacksColon) {
      return written;
    }
    const { message, meant } = unknownKey(
      written,
      isEmpty(pair.value),
      node,
      shape,
    );
    this.cursor.error(pair.key ?? node, message);
    return meant !== undefined && !pairs.has(meant) ? meant : undefined;
  }

  private readValue(name: string, { key, value }: Pair, shape: Shape): unknown {
    const { cursor } = this;
    if (shape.keysRefer) {
      this.mention(key, name, { refers: [shape.keysRefer] }, name);
    }
    if (isNode(value) && !isEmpty(value)) {
      return this.read(value, shapeOfKey(shape, name), name);
    }
    const swallowed = isNode(key)
      ? swallowedValue(key, cursor.source.text, cursor.tree.base)
      : undefined;
    if (swallowed !== undefined) {
      cursor.error(
        key,
        `YAML takes ${swallowed} for a comment. Put it in double quotes.`,
      );
      cursor.skip();
    } else if (
      shape.choosesBy ??
      typeof shape.additionalProperties === "object"
    ) {
      cursor.error(
        key,
        `"${name}" needs a value. Write one, or remove the key.`,
      );
      cursor.skip();
      this.findings.hasBlanks = true;
    }
    return undefined;
  }

  private finish(
    mapping: Record<string, unknown>,
    node: Node,
    { site }: Shape,
  ): object {
    if (site !== undefined) {
      this.findings.sites.push({ mapping, key: site, owner: this.owner });
    }
    return this.placed(mapping, node);
  }

  private placed<Value extends object>(value: Value, node: Node): Value {
    const { source, tree } = this.cursor;
    this.findings.origins.set(value, { source, base: tree.base, node });
    return value;
  }
}
