import { readdirSync, readFileSync } from "node:fs";
import { format } from "prettier";
import { expect, test } from "vitest";
import { loadFiles } from "../engine/game/test-game.ts";
import { packReference, wordReference } from "./reference.ts";

test.each([
  ["pack-reference.md", packReference],
  ["words.md", wordReference],
])("docs/%s is up to date", async (page, write) => {
  await expect(
    await format(write(), { parser: "markdown" }),
  ).toMatchFileSnapshot(`../docs/${page}`);
});

test("the YAML examples in the docs make one pack without a warning", () => {
  const files = {};
  const docs = new URL("../docs/", import.meta.url);
  for (const page of readdirSync(docs).filter((name) => name.endsWith(".md"))) {
    for (const [, file, text] of readFileSync(
      new URL(page, docs),
      "utf8",
    ).matchAll(/```yaml\n# (\S+)\n(.*?)```/gs)) {
      files[file] = (files[file] ?? "") + text;
    }
  }
  expect(Object.keys(files).length).toBeGreaterThanOrEqual(9);
  expect(loadFiles(files).diagnostics).toEqual([]);
});
