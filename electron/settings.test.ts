import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { testFolder } from "../engine/node/test-folder.ts";
import { defaultSettings, openSettings } from "./settings.ts";

test("a first launch has the defaults and writes nothing", async () => {
  const folder = testFolder();
  expect((await openSettings(folder)).values).toEqual({
    theme: "system",
    typeface: "serif",
    textScale: 1,
    tutorial: true,
    deadEndWarning: true,
    pictures: true,
    sideShare: 0.36,
    questShare: 0.3,
    keys: {},
    edgeScrolling: true,
    isometric: false,
  });
  expect(readdirSync(folder)).toEqual([]);
});

test("changes made at once are all there at the next launch", async () => {
  const folder = testFolder();
  const settings = await openSettings(folder);
  void settings.change({ theme: "dark" });
  void settings.change({ textScale: 2 });
  void settings.change({ theme: "contrast" });
  await settings.settled();
  expect((await openSettings(folder)).values).toEqual({
    ...defaultSettings,
    theme: "contrast",
    textScale: 2,
  });
});

test("a file from another version gains the defaults and keeps its own keys", async () => {
  const folder = testFolder({ "settings.json": '{"theme":"dark","music":0}' });
  await (await openSettings(folder)).change({ tutorial: false });
  expect(
    JSON.parse(readFileSync(join(folder, "settings.json"), "utf8")),
  ).toEqual({
    ...defaultSettings,
    theme: "dark",
    music: 0,
    tutorial: false,
  });
});

test.each(["", "\0\0\0", '{"theme":"da', "[]", "null", '{"textScale":99}'])(
  "the damaged file %j is kept, and the defaults are used",
  async (text) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
    const folder = testFolder({ "settings.json": text });
    const settings = await openSettings(folder);
    expect(settings.values).toEqual(defaultSettings);
    await settings.change({ theme: "dark" });
    await settings.change({ theme: "light" });
    const kept = readdirSync(folder).filter((name) => name.includes("damaged"));
    expect(
      kept.map((name) => readFileSync(join(folder, name), "utf8")),
    ).toEqual([text]);
    expect(warn).toHaveBeenLastCalledWith(expect.stringContaining(kept[0]));
  },
);

test("a change that cannot be written says why, and holds for now", async () => {
  const folder = testFolder();
  const settings = await openSettings(folder);
  mkdirSync(join(folder, "settings.json"));
  expect(await settings.change({ textScale: 3 })).toMatchObject({
    ok: false,
    reason: expect.stringMatching(/settings\.json failed: \w+/),
  });
  expect(settings.values.textScale).toBe(3);
});
