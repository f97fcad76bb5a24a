import type { Check } from "./check.ts";

interface Entry {
  readonly id: string;
}

/** The entries on a ring, each leading to the next. */
type Ring<Linked> = readonly [Linked, ...Linked[]];

/** Each ring among the entries once. */
export function findRings<Linked extends Entry>(
  entries: readonly Linked[],
  linksOf: (entry: Linked) => readonly string[],
): Ring<Linked>[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const seen = new Set<Linked>();
  const rings: Ring<Linked>[] = [];
  for (const start of entries) {
    // The path is its own stack, so that a long chain cannot overflow the real one.
    const path = seen.has(start)
      ? []
      : [{ entry: start, links: [...linksOf(start)] }];
    const onPath = new Set([start]);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      seen.add(top.entry);
      const link = top.links.pop();
      const next = byId.get(link ?? "");
      if (link === undefined) {
        onPath.delete(top.entry);
        path.pop();
      } else if (next && onPath.has(next)) {
        const walked = path.map(({ entry }) => entry);
        rings.push([next, ...walked.slice(walked.indexOf(next) + 1)]);
      } else if (next && !seen.has(next)) {
        onPath.add(next);
        path.push({ entry: next, links: [...linksOf(next)] });
      }
    }
  }
  return rings;
}

export function ringText(ring: Ring<Entry>): string {
  return [...ring, ring[0]].map(({ id }) => id).join(" → ");
}

export const checkContainment: Check = ({ items, npcs }, findings) => {
  for (const ring of findRings([...items, ...npcs], ({ location = [] }) =>
    [location].flat(),
  )) {
    const [first] = ring;
    findings.error(
      findings.spotOf(first, "location"),
      `"${first.id}" is inside itself: ${ringText(ring)}. Give one of these another "location".`,
    );
  }
};

export const checkPrerequisites: Check = ({ quests }, findings) => {
  for (const ring of findRings(quests, ({ requires = [] }) => requires)) {
    const [first] = ring;
    findings.error(
      findings.spotOf(first, "requires"),
      `The quest "${first.id}" requires itself, so it can never start: ${ringText(ring)}. Remove one of these from "requires".`,
    );
  }
};
