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
};

export const sectionNames = Object.keys(isList).filter(
  (name): name is Section => name in isList,
);

export function holdsList(section: Section): boolean {
  return isList[section];
}

const yamlEnding = /\.(ya?ml|json)$/u;

/** Hidden files, and the copies that editors and archivers leave. */
export function isStray(path: string): boolean {
  return path.split("/").some((part) => /^[.#~]|^__MACOSX$/u.test(part));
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
  const [first, ...below] = stemOf(path)?.split("/") ?? [];
  const section = sectionNames.find((name) => name === first);
  return section !== undefined && (below.length === 0 || isList[section])
    ? section
    : null;
}
