import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testFolder } from "./test-folder.ts";
import { previousVersionOf, writeFileSafely } from "./write-file-safely.ts";

test("writes that overlap land in order, and the last but one is kept", async () => {
  const folder = join(testFolder(), "not", "there", "yet");
  const path = join(folder, "a.json");
  await Promise.all(
    ["1".repeat(1e6), "2", "3"].map((text) => writeFileSafely(path, text)),
  );
  expect(readFileSync(path, "utf8")).toBe("3");
  expect(readFileSync(previousVersionOf(path), "utf8")).toBe("2");
  expect(readdirSync(folder)).toEqual(["a.json", "a.json.previous"]);
});

test("a failure leaves the file as it was, and nothing else behind", async () => {
  const folder = testFolder({ "a.json": "old" });
  const path = join(folder, "a.json");
  mkdirSync(previousVersionOf(path));
  await expect(writeFileSafely(path, "new")).rejects.toThrow();
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(folder)).toEqual(["a.json", "a.json.previous"]);

  await writeFileSafely(join(folder, "b.json"), "later");
  expect(readFileSync(join(folder, "b.json"), "utf8")).toBe("later");
});
