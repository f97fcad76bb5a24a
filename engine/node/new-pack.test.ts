import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { firstDifference } from "../game/transcript/difference.ts";
import { parseTranscript } from "../game/transcript/format.ts";
import { replayed } from "../game/transcript/rerun.ts";
import { createPack } from "./new-pack.ts";
import { readPack } from "./read-pack.ts";
import { testFolder } from "./test-folder.ts";

const starter = join(import.meta.dirname, "../../content/starter");

function read(folder, file) {
  return readFileSync(join(folder, file), "utf8");
}

test.each([
  ["my-first_game", "my-first_game", "My First Game"],
  ["L’Île de Noe\u0308l", "l-île-de-noël", "L’Île de Noël"],
  ["007", "007", "007"],
  ["null", "null", "Null"],
  ["#1 $& {name}", "1-name", "#1 $& {name}"],
  ["---", "untitled", "Untitled"],
])("%s names a sound game whose test passes", async (name, id, title) => {
  const folder = join(testFolder(), "games", name);
  expect(await createPack(starter, folder)).toEqual({ ok: true, value: null });

  const { pack, diagnostics } = await readPack(folder);
  expect(diagnostics).toEqual([]);
  expect(pack.game).toMatchObject({ id, title });
  const comments = (of) => read(of, "game.yaml").match(/^#.*/gmu);
  expect(comments(folder)).toEqual(comments(starter));
  const written = parseTranscript(read(folder, "tests/walkthrough.txt")).value;
  expect(firstDifference(written, replayed(pack, written))).toBeNull();
});

test("a folder with only hidden files counts as empty", async () => {
  const folder = testFolder({ ".git/HEAD": "kept" });
  expect((await createPack(starter, folder)).ok).toBe(true);
  expect(read(folder, ".git/HEAD")).toBe("kept");
});

test("nothing is written over or beside someone's files", async () => {
  const folder = testFolder({ "notes.txt": "mine" });
  expect((await createPack(starter, folder)).code).toBe("notEmpty");
  expect((await createPack(starter, join(folder, "notes.txt"))).ok).toBe(false);
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
  expect(read(folder, "notes.txt")).toBe("mine");
});

test("a copy that fails takes back its own files, and no others", async () => {
  const source = testFolder({ "game.yaml": "", "a/b": "", ".z/c": "theirs" });
  const folder = testFolder({ ".z/c": "mine" });
  expect((await createPack(source, folder)).code).toBe("unwritable");
  expect(readdirSync(folder)).toEqual([".z"]);
  expect(read(folder, ".z/c")).toBe("mine");
});
