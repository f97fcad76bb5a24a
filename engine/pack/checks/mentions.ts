import type { IdKind } from "../../rules/fields.ts";
import { formatPlace } from "../diagnostic.ts";
import type { Findings, Mention } from "../findings.ts";
import { placeOf } from "../source-text.ts";

/** A suggestion means a search of every id, so a pack with thousands of mistakes gets only so many. */
export const mostSuggestions = 50;

/** All the mentions of one id, which one mistake explains. */
export type Mentions = readonly [Mention, ...Mention[]];

export function byId(mentions: readonly Mention[]): Mentions[] {
  const groups = new Map<string, [Mention, ...Mention[]]>();
  for (const mention of mentions) {
    const { id, shape, source, entry } = mention;
    // Each person has lines of their own.
    const key = shape.refers?.includes("line")
      ? `${id} ${source.file} ${entry.range?.[0] ?? 0}`
      : id;
    const group = groups.get(key);
    if (group) {
      group.push(mention);
    } else {
      groups.set(key, [mention]);
    }
  }
  return [...groups.values()];
}

export function otherPlaces([first, ...rest]: Mentions): string {
  const places = new Set(rest.map((one) => formatPlace(placeOf(one))));
  places.delete(formatPlace(placeOf(first)));
  const shown = [...places].slice(0, 3);
  const more = places.size - shown.length;
  return places.size === 0
    ? ""
    : ` It is also named at ${shown.join(", ")}${more > 0 ? ` and ${more} more` : ""}.`;
}

export function referencesTo(kind: IdKind, findings: Findings): Mention[] {
  return findings.references.filter(({ shape }) =>
    shape.refers?.includes(kind),
  );
}

/** The ids of a kind that effects set, give or lead to. */
export function writtenIds(kind: IdKind, findings: Findings): string[] {
  return referencesTo(kind, findings)
    .filter(({ shape }) => shape.writes)
    .map(({ id }) => id);
}

/** The ids of a kind that stand under one of the keys. */
export function idsUnder(
  keys: readonly string[],
  kind: IdKind,
  findings: Findings,
): Set<string> {
  return new Set(
    referencesTo(kind, findings)
      .filter(({ key }) => keys.includes(key))
      .map(({ id }) => id),
  );
}

/** Whether another mistake may be why nothing seems to use an id of this kind. */
export function isInDoubt(kind: IdKind, findings: Findings): boolean {
  return (
    findings.hasBlanks ||
    findings.nameless.includes(kind) ||
    findings.unresolved.some(({ shape }) => shape.refers?.includes(kind))
  );
}
