import type { Check } from "./check.ts";

interface Entry {
  readonly id: string;
}

/** Each ring among the entries once, as the entries on it. */
export function findRings<Linked extends Entry>(
  entries: readonly Linked[],
  linksOf: (entry: Linked) => readonly string[],
): Linked[][] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const seen = new Set<Linked>();
  const rings: Linked[][] = [];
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
        rings.push(
          path
            .slice(path.findIndex(({ entry }) => entry === next))
            .map(({ entry }) => entry),
        );
      } else if (next && !seen.has(next)) {
        onPath.add(next);
        path.push({ entry: next, links: [...linksOf(next)] });
      }
    }
  }
  return rings;
}

export function ringText(ring: readonly Entry[]): string {
  return [...ring, ...ring.slice(0, 1)].map(({ id }) => id).join(" → ");
}

export const checkContainment: Check = ({ items, npcs }, findings) => {
  for (const ring of findRings([...items, ...npcs], ({ location = [] }) =>
    [location].flat(),
  )) {
    for (const first of ring.slice(0, 1)) {
      findings.error(
        findings.spotOf(first, "location"),
        `"${first.id}" is inside itself: ${ringText(ring)}. Give one of these another "location".`,
      );
    }
  }
};

export const checkPrerequisites: Check = ({ quests }, findings) => {
  for (const ring of findRings(quests, ({ requires = [] }) => requires)) {
    for (const first of ring.slice(0, 1)) {
      findings.error(
        findings.spotOf(first, "requires"),
        `The quest "${first.id}" requires itself, so it can never start: ${ringText(ring)}. Remove one of these from "requires".`,
      );
    }
  }
};
