import { limits } from "../rules/limits.ts";
import { referencesTo } from "./checks/mentions.ts";
import { checks } from "./checks/table.ts";
import { error, startOf, type Diagnostic } from "./diagnostic.ts";
import { withSourceLines } from "./excerpts.ts";
import { holdsList, sectionOf } from "./files.ts";
import { Findings } from "./findings.ts";
import { readMaps } from "./maps.ts";
import type { SourceFile } from "./read-file.ts";
import { Readings } from "./readings.ts";
import { layoutOf } from "./room-layout.ts";
import type { GameFile, Pack, Section } from "./schema.ts";

export interface PackSource {
  /** Those for which `isSource` is true. */
  readonly files: readonly SourceFile[];
  /** The path of every other file. */
  readonly assets: readonly string[];
}

export interface LoadedPack {
  /** Null if there is any error. */
  readonly pack: Pack | null;
  readonly diagnostics: Diagnostic[];
}

/** What a map can name, itself or through its scenario. */
const kindsOnMaps = [
  "terrain",
  "deposit",
  "resource",
  "building",
  "unit",
  "technology",
  "behaviour",
] as const;

const inOrder = new Intl.Collator("en", { numeric: true });

function tidied(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  // A mistake under an anchor is met once for each alias.
  const distinct = new Map(
    diagnostics.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic]),
  );
  return [...distinct.values()].sort(
    (first, second) =>
      inOrder.compare(first.file, second.file) ||
      first.line - second.line ||
      first.column - second.column,
  );
}

/** Counters need no declaration, but `{id}` in a text must be able to tell one from a word in braces. */
function withEveryCounter(game: GameFile, findings: Findings): GameFile {
  const used = referencesTo("counter", findings);
  return {
    ...game,
    counters: {
      ...Object.fromEntries(used.map(({ id }) => [id, {}])),
      ...game.counters,
    },
  };
}

/** It is worked out when first read: in the worker for a pack that is cached, and never for a mere check. */
function withLayout(content: Omit<Pack, "layout">): Pack {
  let layout: Pack["layout"] | undefined;
  return {
    ...content,
    get layout() {
      return (layout ??= layoutOf(content));
    },
  };
}

/** Reads and checks a pack, and reports every mistake in one pass. Give the same `readings` again to load it faster after an edit. */
export function loadPack(
  { files, assets }: PackSource,
  readings = new Readings(),
): LoadedPack {
  if (
    files.reduce((size, { bytes }) => size + bytes.length, 0) > limits.yamlBytes
  ) {
    const message = `This pack has more than ${limits.yamlBytes / 2 ** 20} MB of YAML, which is the limit.`;
    return { pack: null, diagnostics: [error(startOf("game.yaml"), message)] };
  }
  const findings = new Findings();
  const sorted = files
    .map((file) => ({ ...file, section: sectionOf(file.path) }))
    .sort((first, second) => inOrder.compare(first.path, second.path));
  const read = <Name extends Section>(section: Name): Pack[Name][] => {
    const own = sorted.filter((file) => file.section === section);
    const [first, second] = own;
    if (first && second && !holdsList(section)) {
      findings.diagnostics.push(
        error(
          startOf(second.path),
          `The pack already has ${first.path}. Keep one of the two.`,
        ),
      );
    }
    return readings.read(section, own, findings);
  };
  const [game] = read("game");
  if (!game && findings.diagnostics.length === 0) {
    const file = sorted.find(({ section }) => section === "game")?.path;
    const message =
      file === undefined
        ? "There is no game.yaml here. Every pack needs one, with an id and a title."
        : "This file is empty. It needs at least an id and a title.";
    findings.diagnostics.push(error(startOf(file ?? "game.yaml"), message));
  }
  const content = {
    rooms: read("rooms").flat(),
    items: read("items").flat(),
    npcs: read("npcs").flat(),
    quests: read("quests").flat(),
    triggers: read("triggers").flat(),
    endings: read("endings").flat(),
    tutorial: read("tutorial")[0] ?? {},
    messages: read("messages")[0] ?? {},
    terrain: read("terrain").flat(),
    resources: read("resources").flat(),
    deposits: read("deposits").flat(),
    buildings: read("buildings").flat(),
    units: read("units").flat(),
    technologies: read("technologies").flat(),
    behaviours: read("behaviours").flat(),
    strategies: read("strategies").flat(),
    scenarios: read("scenarios").flat(),
  };
  for (const check of checks) {
    check({ ...content, game, assets }, findings);
  }
  const hasSoundKinds =
    !findings.unresolved.some(({ shape }) =>
      kindsOnMaps.some((kind) => shape.refers?.includes(kind)),
    ) &&
    !findings.diagnostics.some(
      ({ file, severity }) =>
        severity === "error" && /^settlement\//iu.test(file),
    );
  const maps = hasSoundKinds ? readMaps(content, files, findings) : {};
  const flags = [
    ...new Set(referencesTo("flag", findings).map(({ id }) => id)),
  ].sort();
  const diagnostics = withSourceLines(tidied(findings.diagnostics), files);
  const isSound =
    game !== undefined &&
    !diagnostics.some(({ severity }) => severity === "error");
  return {
    pack: isSound
      ? withLayout({
          game: withEveryCounter(game, findings),
          ...content,
          flags,
          maps,
        })
      : null,
    diagnostics,
  };
}
