import { idPattern, type IdKind } from "../../rules/fields.ts";
import type { Definition, Findings, Mention } from "../findings.ts";
import { suggestion } from "../suggestion.ts";
import type { Check } from "./check.ts";
import { overlookedFiles } from "./file-names.ts";
import {
  byId,
  mostSuggestions,
  otherPlaces,
  referencesTo,
  type Mentions,
} from "./mentions.ts";

/** These need no definition, or have a check of their own. */
const undeclared = new Set<IdKind>([
  "flag",
  "counter",
  "event",
  "verb",
  "picture",
]);
const validId = new RegExp(idPattern, "u");

function either(kinds: readonly string[]): string {
  return kinds.join(", ").replace(/, (?=\w+$)/u, " or ");
}

function withArticle(kind: string): string {
  return `${/^[aeio]/u.test(kind) ? "an" : "a"} ${kind}`;
}

/** The `line` of a `talk` may be anyone's here: `checkTalks` asks whose it is. */
function isMeant(
  definition: Definition,
  { shape, entry, key }: Mention,
): boolean {
  return (
    (shape.refers?.includes(definition.kind) ?? false) &&
    (definition.kind !== "line" || definition.entry === entry || key === "line")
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
    return `There is no ${wanted} "${id}": that id belongs to ${withArticle(other.kind)}. Name ${withArticle(wanted)} here.`;
  }
  const candidates = suggests
    ? findings.definitions
        .filter((one) => isMeant(one, reference))
        .map((one) => one.id)
    : [];
  return `There is no ${wanted} "${id}".${suggestion(id, [...candidates, ...(shape.also ?? [])]) || " Add it, or correct the id."}`;
}

function definitionsById({ definitions }: Findings): Map<string, Definition[]> {
  const known = new Map<string, Definition[]>();
  for (const definition of definitions) {
    const namesakes = known.get(definition.id);
    // One of each kind is enough to know, except for lines: see `linesByEntry`.
    if (!namesakes) {
      known.set(definition.id, [definition]);
    } else if (!namesakes.some(({ kind }) => kind === definition.kind)) {
      namesakes.push(definition);
    }
  }
  return known;
}

/** Lines belong to their person, and a thousand people may each have a "greeting". */
function linesByEntry({ definitions }: Findings): Map<unknown, Set<string>> {
  const lines = new Map<unknown, Set<string>>();
  for (const line of definitions.filter(({ kind }) => kind === "line")) {
    lines.set(
      line.entry,
      (lines.get(line.entry) ?? new Set<string>()).add(line.id),
    );
  }
  return lines;
}

/** The unknown ids that no other message accounts for. */
function unexplained(
  assets: readonly string[],
  findings: Findings,
): Mentions[] {
  const overlooked = overlookedFiles(assets).flatMap(({ kinds }) => kinds);
  const groups = byId(
    findings.unresolved.filter(
      ({ id, shape }) =>
        id !== "" &&
        !findings.isUnread(id) &&
        !shape.refers?.some((kind) => overlooked.includes(kind)),
    ),
  ).sort((one, other) => other.length - one.length);
  const misnamed = findings.definitions
    .filter(({ id, kind }) => kind !== "verb" && !validId.test(id))
    .map(({ kind }) => kind);
  // An entry without a valid id is taken to be the one that is missed most.
  for (const kind of [...findings.nameless, ...misnamed]) {
    const index = groups.findIndex(([{ shape }]) =>
      shape.refers?.includes(kind),
    );
    if (index >= 0) {
      groups.splice(index, 1);
    }
  }
  return groups;
}

export const checkReferences: Check = ({ assets }, findings) => {
  const known = definitionsById(findings);
  const lines = linesByEntry(findings);
  for (const reference of findings.references) {
    const { id, shape, entry } = reference;
    const isKnown =
      known.get(id)?.some((one) => isMeant(one, reference)) === true ||
      (shape.refers?.includes("line") === true &&
        lines.get(entry)?.has(id) === true) ||
      shape.refers?.some((kind) => undeclared.has(kind)) === true ||
      shape.also?.includes(id) === true;
    if (!isKnown) {
      findings.unresolved.push(reference);
    }
  }
  if (findings.unresolved.length === 0) {
    return;
  }
  for (const [index, mentions] of unexplained(assets, findings).entries()) {
    const [first] = mentions;
    const namesakes = known.get(first.id) ?? [];
    findings[mentions.every(({ shape }) => shape.tolerant) ? "warn" : "error"](
      first,
      explain(first, namesakes, findings, index < mostSuggestions) +
        otherPlaces(mentions),
    );
  }
};

export const checkPictures: Check = ({ assets }, findings) => {
  const files = new Set(assets.map((path) => path.normalize()));
  const missing = referencesTo("picture", findings).filter(
    ({ id }) => id !== "" && !files.has(id.replace(/^\.\//u, "")),
  );
  for (const [index, mentions] of byId(missing).entries()) {
    const [first] = mentions;
    const hint = index < mostSuggestions ? suggestion(first.id, files) : "";
    findings.error(
      first,
      `There is no file "${first.id}" in this pack.${hint || " Give its path from the folder of game.yaml."}${otherPlaces(mentions)}`,
    );
  }
};
