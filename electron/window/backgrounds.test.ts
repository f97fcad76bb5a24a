import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { backgrounds } from "./backgrounds.ts";

test("the window has the page's colours", () => {
  const tokens = readFileSync("renderer/styles/tokens.css", "utf8");
  expect(tokens.match(/(?<=--color-page: ).+(?=;)/g)).toEqual([
    `light-dark(${backgrounds.light}, ${backgrounds.dark})`,
    backgrounds.contrast,
  ]);
});
