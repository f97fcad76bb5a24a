import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeFiles } from "./test-files.ts";
import { testFolder } from "./test-folder.ts";
import { UntouchedFiles } from "./untouched-files.ts";

function setUp(age) {
  const folder = testFolder({ file: "one" });
  const real = join(folder, "file");
  const stats = statSync(real);
  vi.setSystemTime(stats.ctimeMs + age);
  onTestFinished(() => vi.useRealTimers());
  return { folder, file: { real, stats }, bytes: new UntouchedFiles(readFile) };
}

test("an old file is read again only once it changes", async () => {
  const { folder, file, bytes } = setUp(60_000);
  expect(await bytes.read(file)).toBe(await bytes.read(file));
  writeFiles(folder, { file: "three" });
  const stats = statSync(file.real);
  expect(String(await bytes.read({ ...file, stats }))).toBe("three");
});

test("two saves within one tick of the file system's clock are both seen", async () => {
  const { folder, file, bytes } = setUp(1000);
  await bytes.read(file);
  writeFiles(folder, { file: "two" });
  expect(String(await bytes.read(file))).toBe("two");
});
