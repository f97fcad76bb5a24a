import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { slowFiles } from "./longest-first.ts";

test("every file that is to start first still has that name", () => {
  expect(slowFiles.filter((file) => !existsSync(file))).toEqual([]);
});
