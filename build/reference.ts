import { allMessages } from "../engine/pack/checks/words.ts";
import {
  allows,
  definitions,
  resolveShape,
  type Shape,
} from "../engine/pack/definitions.ts";
import { sectionNames, stemOfSection } from "../engine/pack/files.ts";
import { sections } from "../engine/pack/schema.ts";
import { Objective, QuestLogSettings, Stage } from "../engine/quests/schema.ts";
import { Counter, Level, textSchema } from "../engine/rules/schema.ts";
import { nodeSchema, tasks } from "../engine/settlement/behaviour/tasks.ts";
import {
  Landscape,
  MapSource,
  Recipe,
  Seat,
} from "../engine/settlement/schema.ts";
import { directionWords } from "../engine/story/directions.ts";
import {
  actionGrammar,
  commandGrammar,
} from "../engine/story/parser/grammar.ts";
import type { Grammar } from "../engine/story/parser/patterns.ts";
import { Choice, Exit, Line, Reaction } from "../engine/story/schema.ts";
import { TutorialStep } from "../engine/tutorial/schema.ts";

/** The mappings that stand inside others, each with a table of its own. */
const parts: Readonly<Record<string, Shape>> = {
  Exit,
  Reaction,
  Line,
  Choice,
  Stage,
  Objective,
  "Tutorial step": TutorialStep,
  "Quest log": QuestLogSettings,
  Counter,
  Level,
  "Text variant": textSchema.items,
  Recipe,
  Map: MapSource,
  Landscape,
  Seat,
  Node: nodeSchema,
};

const notice =
  "This page is made from the engine's own tables. `npm run test:unit -- build/reference -u` writes it again.";

function table(
  head: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

function code(text: string): string {
  return `\`${text}\``;
}

function keysOf({ properties = {}, site }: Shape): [string, Shape][] {
  return Object.entries(properties).filter(([key]) => key !== site);
}

function kindOf(shape: Shape): string {
  const part = Object.entries(parts).find(
    ([, known]) =>
      shape.properties &&
      String(Object.keys(known.properties ?? {})) ===
        String(Object.keys(shape.properties)),
  )?.[0];
  if (part !== undefined) {
    return `[${part.toLowerCase()}](#${part.toLowerCase().replaceAll(" ", "-")})`;
  }
  if (shape.$ref !== undefined) {
    return shape.$ref;
  }
  if (shape.items) {
    return allows(shape, "boolean")
      ? "true, false or conditions"
      : `list of ${kindOf(shape.items)}`;
  }
  if (typeof shape.additionalProperties === "object") {
    return `mapping to ${kindOf(shape.additionalProperties)}`;
  }
  if (shape.properties) {
    const keys = keysOf(shape).map(([key]) =>
      shape.required?.includes(key) ? key : `${key}?`,
    );
    return (
      code(`{ ${keys.join(", ")} }`) +
      (shape.shorthand === undefined ? "" : `, or the ${shape.shorthand} alone`)
    );
  }
  const names = {
    boolean: "true or false",
    integer: "whole number",
    number: "number",
  };
  const plain = Object.entries(names).find(([type]) =>
    allows(shape, type),
  )?.[1];
  const named =
    (shape.enum && shape.enum.length > 10
      ? "[task](#tasks)"
      : shape.enum?.join(", ")) ??
    shape.refers?.join(" or ") ??
    (shape.prose ? "words" : "name");
  return plain === undefined
    ? named
    : allows(shape, "string")
      ? `${named}, or true`
      : plain;
}

function mappingSection(title: string, written: Shape): string {
  const shape = written.items ?? written;
  const rows = keysOf(shape).map(([key, field]) => [
    shape.required?.includes(key) ? `**${code(key)}**` : code(key),
    kindOf(field),
    field.description ?? "",
  ]);
  const lead = [
    written.items ? "A list of these." : "",
    shape.shorthand === undefined
      ? ""
      : `A plain value stands for ${code(shape.shorthand)}.`,
  ];
  return `### ${title}\n\n${lead.join(" ")}\n\n${table(["Key", "Value", "Meaning"], rows)}`;
}

function choiceSection(title: string, name: string, lead: string): string {
  const rows = keysOf(resolveShape(definitions[name] ?? {})).map(
    ([key, shape]) => [code(key), kindOf(shape), shape.description ?? ""],
  );
  return `## ${title}\n\n${lead}\n\n${table(["Key", "Value", "Meaning"], rows)}`;
}

export function packReference(): string {
  return [
    "# Pack reference",
    `Every key of a pack. Keys in bold are required. [Writing a story](writing.md) and [Writing a settlement](settlement-packs.md) explain how they work together. ${notice}`,
    "A value that is `text` may have [markup and variants](writing.md#text), and `words` is one plain string. A `name` is an id of your own choosing, and a kind of thing, such as `room`, is the id of one. Wherever a list is expected, one element alone will do.",
    "## Files",
    ...sectionNames.map((name) =>
      mappingSection(`${stemOfSection(name)}.yaml`, sections[name]),
    ),
    "## Parts",
    ...Object.entries(parts).map(([name, shape]) =>
      mappingSection(name, shape),
    ),
    choiceSection(
      "Conditions",
      "condition",
      "Each is a mapping with one of these keys. Of a list, all must hold.",
    ),
    choiceSection(
      "Effects",
      "effect",
      "Each is a mapping with one of these keys. A list runs in order.",
    ),
    choiceSection("Plans", "plan", "The nodes of a [strategy](strategies.md)."),
    "## Tasks",
    "The leaves of a [behaviour tree](settlement-packs.md#behaviours).",
    table(
      ["Task", "Does"],
      [...tasks].map(([name, { description }]) => [code(name), description]),
    ),
  ].join("\n\n");
}

function wordTable(
  head: string,
  grammars: Readonly<Record<string, Grammar>>,
): string {
  return table(
    [head, "Words"],
    Object.entries(grammars).map(([id, { words }]) => [code(id), words]),
  );
}

export function wordReference(): string {
  return [
    "# Words and sentences",
    `What the parser knows, and what the engine says. A pack's \`messages.yaml\` adds to the first and replaces the second; see [Writing a story](writing.md#another-language-or-voice). ${notice}`,
    "## Actions",
    "A reaction's `verb` and a tutorial step's `expect` take the id or any of the words.",
    wordTable("Action", actionGrammar),
    "## Commands",
    "These take no turn, except that `travel` takes one a room and an order takes one. Reactions do not answer them.",
    wordTable("Command", commandGrammar),
    "## Directions",
    table(
      ["Direction", "Words"],
      Object.entries(directionWords).map(([id, words]) => [
        code(id),
        words.join(", "),
      ]),
    ),
    "## Sentences",
    "The longest are cut short here.",
    table(
      ["Key", "Sentence"],
      Object.entries(allMessages).map(([key, text]) => [
        code(key),
        code(text.replace(/\s+/gu, " ").replace(/^(.{150}).+/u, "$1…")),
      ]),
    ),
  ].join("\n\n");
}
