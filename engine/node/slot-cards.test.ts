import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { listCards } from "./slot-cards.ts";
import { testFolder } from "./test-folder.ts";

test("an old save is read once, until it is changed or damaged", async () => {
  const folder = testFolder();
  const saves = "save-fixtures/format-1/saves/lighthouse-abe9e988";
  cpSync(join(import.meta.dirname, saves), folder, { recursive: true });
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => vi.useRealTimers());
  const named = async () =>
    (await listCards(folder)).find(({ id }) => id === "save-id2");
  expect(await named()).toBe(await named());

  const file = join(folder, "slots", "save-id2.json");
  const save = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, JSON.stringify({ ...save, label: "Another" }));
  expect(await named()).toMatchObject({ label: "Another", problem: null });
  writeFileSync(file, "{");
  expect(await named()).toMatchObject({ summary: null });
  writeFileSync(`${file}.previous`, JSON.stringify(save));
  expect(await named()).toMatchObject({ summary: save.summary });
});
