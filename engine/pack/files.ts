import type { Section } from "./schema.ts";

/** Whether each kind of file holds a list, and so may be a folder of files. */
const isList: Readonly<Record<Section, boolean>> = {
  game: false,
  rooms: true,
  items: true,
  npcs: true,
  quests: true,
  triggers: true,
  endings: true,
  tutorial: false,
  messages: false,
  terrain: true,
  resources: true,
  deposits: true,
  buildings: true,
  units: true,
  technologies: true,
  behaviours: true,
  strategies: true,
  scenarios: true,
};

export const sectionNames = Object.keys(isList).filter(
  (name): name is Section => name in isList,
);

export function holdsList(section: Section): boolean {
  return isList[section];
}

const inSettlement = new Set<Section>([
  "terrain",
  "resources",
  "deposits",
  "buildings",
  "units",
  "technologies",
  "behaviours",
  "strategies",
  "scenarios",
]);

/** Where a kind of file lies in a pack, without its ending. */
export function stemOfSection(section: Section): string {
  return inSettlement.has(section) ? `settlement/${section}` : section;
}

const sectionsByStem = new Map(
  sectionNames.map((section) => [stemOfSection(section), section]),
);

const yamlEnding = /\.(ya?ml|json)$/u;

/** Hidden files, and the copies that editors and archivers leave. */
export function isStray(path: string): boolean {
  return /(^|\/)([.#~]|__MACOSX(\/|$))/u.test(path);
}

/** A YAML file's name without its ending, in lower case. */
export function stemOf(path: string): string | null {
  const lowered = path.toLowerCase();
  return yamlEnding.test(lowered) && !isStray(path)
    ? lowered.replace(yamlEnding, "")
    : null;
}

/** Which kind of file a path in a pack is, or null if it is not one of the pack's YAML files. */
export function sectionOf(path: string): Section | null {
  const stem =
    stemOf(path)?.replace(/^settlement\/behaviors/u, "settlement/behaviours") ??
    "";
  const head = /^(settlement\/)?[^/]*/u.exec(stem)?.[0] ?? "";
  const section = sectionsByStem.get(head);
  return section && (head === stem || isList[section]) ? section : null;
}

/** Whether loading a pack needs this file's bytes: its YAML, and what the Tiled editor saves. */
export function isSource(path: string): boolean {
  return (
    sectionOf(path) !== null ||
    (/^settlement\/.*\.(tmx|tmj|tsx|tsj|tx|tj|json|xml)$/iu.test(path) &&
      !isStray(path))
  );
}
