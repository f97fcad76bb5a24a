import { Ajv } from "ajv";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { format } from "prettier";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadFiles } from "../engine/game/test-game.ts";
import { sectionOf, stemOfSection } from "../engine/pack/files.ts";
import { editorSchemas } from "../engine/pack/json-schema.ts";

const schemas = editorSchemas();
const ajv = new Ajv({ allowUnionTypes: true, inlineRefs: false });
ajv.addKeyword("patternErrorMessage");
schemas.forEach((schema, file) => ajv.addSchema(schema, file));

function fits(section, text) {
  return ajv.validate(`${section}.json`, parse(text, { merge: true }));
}

const shipped = readdirSync(import.meta.dirname, { recursive: true })
  .filter((path) => path.endsWith(".yaml"))
  .map((path) => ({
    path,
    section: sectionOf(path.split(sep).slice(1).join("/")),
    text: readFileSync(join(import.meta.dirname, path), "utf8"),
  }));

test("the starter's schemas are up to date", async () => {
  const folder = join(import.meta.dirname, "starter/schemas");
  for (const [file, schema] of schemas) {
    await expect(
      await format(JSON.stringify(schema), { parser: "json" }),
    ).toMatchFileSnapshot(join(folder, file));
  }
  expect(readdirSync(folder).filter((file) => !schemas.has(file))).toEqual([]);
});

test("each file of the starter names its schema", () => {
  const files = shipped.filter(({ path }) => path.startsWith("starter"));
  expect(files).toHaveLength(9);
  for (const { section, text } of files) {
    expect(text.split(/\r?\n/)[0]).toBe(
      `# yaml-language-server: $schema=schemas/${section}.json`,
    );
  }
});

test.each(shipped)("$path fits its schema", ({ section, text }) => {
  expect(fits(section, text), ajv.errorsText()).toBe(true);
});

const room = (keys) => ["rooms", `{ id: hall, name: Hall, ${keys} }`];
const trigger = (keys) => ["triggers", `- { say: Boo, ${keys} }`];
const tree = (node) => ["behaviours", `{ id: idle, tree: ${node} }`];

function errorsOfLoader(section, text) {
  const { diagnostics } = loadFiles({
    game: "{ id: test, title: Test, start: hall }",
    rooms: "{ id: hall, name: Hall }",
    [stemOfSection(section)]: text,
  });
  return diagnostics.filter(({ severity }) => severity === "error");
}

test.each([
  ["quests", ""],
  ["tutorial", "# Later."],
  ["game", "{ id: 1984, title: 1984, start: hall, version: 1.0, author: }"],
  ["game", "{ id: é, title: true, start: hall, counters: { coins: 3 } }"],
  ["rooms", "- &hall { id: hall, name: Hall }\n- { <<: *hall, id: annex }"],
  room("description: , exits: , dark: , reactions: "),
  room("dark: Yes"),
  room("dark: { not: { chance: 50 } }"),
  room("aliases: 101"),
  room("description: { oneOf: [One, 2] }"),
  room("description: [{ when: { chance: 5 }, text: Rare }, Usual]"),
  room("exits: { up: hall, in: { to: hall }, out: [hall, { blocked: No }] }"),
  room("reactions: { verb: yodel, say: Echo }"),
  trigger('delay: "3", repeat: on'),
  ["npcs", "{ id: cat, name: cat, location: hall, dialogue: Mew }"],
  tree("rest"),
  tree("{ first: { steps: [hasLoad, { not: rest }] } }"),
])("the schema and the loader both take %s: %s", (section, text) => {
  expect(errorsOfLoader(section, text)).toEqual([]);
  expect(fits(section, text), ajv.errorsText()).toBe(true);
});

test.each([
  ["game", ""],
  ["game", "{ id: test, start: hall }"],
  ["rooms", "- { id: hall, name: }"],
  ["rooms", "- { id: great hall, name: Hall }"],
  ["rooms", "- hall"],
  room("descripton: Bare"),
  room("dark: maybe"),
  room("exits: [north]"),
  room("exits: { north: }"),
  room("exits: { north: { too: hall } }"),
  room("reactions: { say: Echo }"),
  trigger("when: lit"),
  trigger("when: { has: lamp }"),
  trigger("when: { flag: lit, chance: 5 }"),
  trigger("when: { flag: }"),
  trigger("do: { flag: lit }"),
  trigger("delay: soon"),
  trigger("delay: -1"),
  trigger("delay: 1.5"),
  ["npcs", "{ id: cat, name: cat, pronoun: cat }"],
  ["terrain", "{ id: turf, name: Turf, colour: green }"],
  tree("dance"),
])("the schema and the loader both refuse %s: %s", (section, text) => {
  expect(errorsOfLoader(section, text)).not.toEqual([]);
  expect(fits(section, text)).toBe(false);
});
