import type { IdKind } from "../../rules/fields.ts";
import type { Definition, Findings, Mention } from "../findings.ts";
import { suggestion } from "../unknown-keys.ts";
import type { Check } from "./check.ts";

/** These need no definition, or have a check of their own. */
const undeclared = new Set<IdKind>([
  "flag",
  "counter",
  "event",
  "verb",
  "picture",
]);
/** A suggestion means a search of every id, so a pack with thousands of mistakes gets only so many. */
const mostSuggestions = 50;

function either(kinds: readonly string[]): string {
  return kinds.join(", ").replace(/, (?=\w+$)/u, " or ");
}

function isMeant(definition: Definition, { shape, entry }: Mention): boolean {
  return (
    (shape.refers?.includes(definition.kind) ?? false) &&
    (definition.kind !== "line" || definition.entry === entry)
  );
}

function explain(
  reference: Mention,
  namesakes: readonly Definition[],
  findings: Findings,
  suggests: boolean,
): string {
  const { id, shape } = reference;
  const wanted = either(shape.refers ?? []);
  const other = namesakes.find(
    ({ kind }) => kind !== "line" && kind !== "stage" && !undeclared.has(kind),
  );
  if (other) {
    return `There is no ${wanted} "${id}": that id belongs to ${/^[aeiou]/u.test(other.kind) ? "an" : "a"} ${other.kind}.`;
  }
  const candidates = suggests
    ? findings.definitions
        .filter((one) => isMeant(one, reference))
        .map((one) => one.id)
    : [];
  return `There is no ${wanted} "${id}".${suggestion(id, [...candidates, ...(shape.also ?? [])])}`;
}

export const checkReferences: Check = ({ assets }, findings) => {
  const byId = new Map<string, Definition[]>();
  for (const definition of findings.definitions) {
    const namesakes = byId.get(definition.id) ?? [];
    // One of each kind is enough to know, except for lines, which belong to their person.
    if (
      definition.kind === "line" ||
      !namesakes.some(({ kind }) => kind === definition.kind)
    ) {
      namesakes.push(definition);
    }
    byId.set(definition.id, namesakes);
  }
  const unread = new Set(
    findings.unread.join("\n").split(/[^\p{L}\p{M}\p{N}_-]+/u),
  );
  const files = new Set(assets.map((path) => path.normalize()));
  let unknown = 0;
  for (const reference of findings.references) {
    const { id, shape } = reference;
    const namesakes = byId.get(id) ?? [];
    if (
      shape.refers?.includes("picture") &&
      !files.has(id.replace(/^\.\//u, ""))
    ) {
      findings.error(
        reference,
        `There is no file "${id}" in this pack.${suggestion(id, files)}`,
      );
    }
    const isKnown =
      namesakes.some((definition) => isMeant(definition, reference)) ||
      shape.refers?.some((kind) => undeclared.has(kind)) === true ||
      shape.also?.includes(id) === true;
    if (!isKnown && id !== "" && !unread.has(id)) {
      findings[shape.tolerant ? "warn" : "error"](
        reference,
        explain(reference, namesakes, findings, ++unknown <= mostSuggestions),
      );
    }
  }
};
