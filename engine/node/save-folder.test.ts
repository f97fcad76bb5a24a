import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hamlet, lighthouse } from "../game/saves/test-session.ts";
import { loadFiles } from "../game/test-game.ts";
import { SaveFolder } from "./save-folder.ts";
import { writeFiles } from "./test-files.ts";
import { testFolder } from "./test-folder.ts";

function retitled(files) {
  const game = files["game.yaml"].replace("The Lighthouse", "The Tower");
  return { ...files, "game.yaml": game };
}

const edited = {
  ...lighthouse,
  "rooms.yaml": `${lighthouse["rooms.yaml"].replace("Wind.", "Rain.")}- { id: shed, name: "Shed" }`,
};

const otherWorld = {
  "game.yaml": lighthouse["game.yaml"],
  "rooms.yaml": '- { id: hall, name: "Hall", description: "Marble." }',
};

async function setUp() {
  const root = testFolder();
  const savesOf = (folder, files) =>
    new SaveFolder(
      root,
      writeFiles(folder, files),
      loadFiles(files).pack,
    ).make();
  const home = testFolder();
  return { root, home, savesOf, original: await savesOf(home, lighthouse) };
}

describe.each([
  ["edited", "in place", edited, true],
  ["retitled", "in place", retitled(edited), true],
  ["rewritten", "in place", otherWorld, true],
  ["retitled and rewritten", "in place", retitled(otherWorld), false],
  ["unchanged", "moved", lighthouse, true],
  ["rewritten", "moved", otherWorld, true],
  ["retitled", "moved", retitled(lighthouse), false],
  ["unchanged", "beside the original", lighthouse, true],
  ["edited", "beside the original", edited, true],
  ["retitled", "beside the original", retitled(lighthouse), false],
  ["rewritten", "beside the original", otherWorld, false],
])("a pack that is %s, %s,", (_change, where, files, same) => {
  test(same ? "keeps the saves" : "is another game", async () => {
    const { home, savesOf, original } = await setUp();
    if (where === "moved") {
      rmSync(home, { recursive: true });
    }
    const folder = where === "in place" ? home : testFolder();
    const saves = await savesOf(folder, files);
    expect(saves === original).toBe(same);
    expect(await savesOf(folder, files)).toBe(saves);
  });
});

test("changes made one after another never add up to another game", async () => {
  const { home, savesOf, original } = await setUp();
  await savesOf(home, retitled(lighthouse));
  await savesOf(home, retitled(otherWorld));
  rmSync(home, { recursive: true });
  expect(await savesOf(testFolder(), retitled(otherWorld))).toBe(original);
});

test("a copy that becomes another game leaves the saves to the original", async () => {
  const { home, savesOf, original } = await setUp();
  const copy = testFolder();
  expect(await savesOf(copy, lighthouse)).toBe(original);
  expect(await savesOf(copy, retitled(lighthouse))).not.toBe(original);
  expect(await savesOf(home, lighthouse)).toBe(original);
});

test("a pack without a story is known by its settlement", async () => {
  const { savesOf } = await setUp();
  const home = testFolder();
  const original = await savesOf(home, hamlet);
  expect(await savesOf(testFolder(), hamlet)).toBe(original);
  const renamed = { ...hamlet, "game.yaml": 'id: hamlet\ntitle: "The Town"' };
  expect(await savesOf(home, renamed)).toBe(original);

  const other = Object.entries(renamed).map(([path, text]) => [
    path,
    text.replace(/\b(wood|hall|hut|worker)\b/g, "alien_$1"),
  ]);
  expect(await savesOf(testFolder(), Object.fromEntries(other))).not.toBe(
    original,
  );
});

test("a damaged record does not lose the saves", async () => {
  const { home, savesOf, original } = await setUp();
  writeFiles(original, { "game.json": "\0\0\0" });
  expect(await savesOf(home, lighthouse)).toBe(original);
});

test("looking for saves makes no folder, and finds one made later", async () => {
  const root = testFolder();
  const open = () =>
    new SaveFolder(root, testFolder(lighthouse), loadFiles(lighthouse).pack);
  const window = open();
  expect(await window.find()).toBeNull();
  expect(readdirSync(root)).toEqual([]);
  const made = await open().make();
  expect(await window.find()).toBe(made);
});

test("ids that only differ in what a file name cannot hold stay apart", async () => {
  const { root, home, savesOf } = await setUp();
  const named = (id) => ({ "game.yaml": `id: ${id}\ntitle: "Tale"` });
  const one = await savesOf(home, named("灯台"));
  expect(await savesOf(home, named("洞窟"))).not.toBe(one);
  expect(one.startsWith(join(root, "__-"))).toBe(true);
});
