import { format } from "prettier";
import { expect, test } from "vitest";
import { packReference, wordReference } from "./reference.ts";

test.each([
  ["pack-reference.md", packReference],
  ["words.md", wordReference],
])("docs/%s is up to date", async (page, write) => {
  await expect(
    await format(write(), { parser: "markdown" }),
  ).toMatchFileSnapshot(`../docs/${page}`);
});
