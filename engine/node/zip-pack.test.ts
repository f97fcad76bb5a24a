import { unzipSync } from "fflate";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { lighthouse } from "../game/saves/test-session.ts";
import { readPack } from "./read-pack.ts";
import { testFolder } from "./test-folder.ts";
import { unzipPack } from "./unzip-pack.ts";
import { zipPack } from "./zip-pack.ts";

test.each(["manor", "valley", "starter"])(
  "the %s loads the same from its zip",
  async (name) => {
    const folder = join(import.meta.dirname, "../../content", name);
    const out = testFolder();
    const { value: zip } = await zipPack(folder, join(out, "a.zip"));
    const loaded = await readPack((await unzipPack(zip, out)).value);
    expect(loaded.pack).not.toBeNull();
    expect(loaded).toEqual(await readPack(folder));
  },
);

test("leaves out strays, links that lead out, and the zip that it replaces", async () => {
  const kept = { ...lighthouse, "#1 é.svg": "<svg/>", "tests/empty.txt": "" };
  const strays = [
    ".git/HEAD",
    ".DS_Store",
    "rooms.yaml~",
    "#rooms.yaml#",
    "rooms.yaml.bak",
    "Thumbs.db",
    "a.zip",
  ];
  const folder = testFolder({
    ...kept,
    ...Object.fromEntries(strays.map((path) => [path, "old"])),
  });
  symlinkSync(join(testFolder({ diary: "" }), "diary"), join(folder, "b.png"));
  const before = readdirSync(folder);
  const { value } = await zipPack(folder, join(folder, "a.zip"));
  expect(Object.keys(unzipSync(readFileSync(value))).sort()).toEqual(
    Object.keys(kept)
      .map((path) => `${basename(folder)}/${path}`)
      .sort(),
  );
  expect(readdirSync(folder)).toEqual(before);
});

test("names the cause of a failure, and keeps the file that was there", async () => {
  const out = testFolder({ "a.zip": "old" });
  const folder = testFolder(lighthouse);
  expect((await zipPack(folder, join(out, "gone/a.zip"))).reason).toContain(
    "no such file",
  );
  symlinkSync(join(out, "a.zip"), join(folder, "triggers.yaml"));
  expect((await zipPack(folder, join(out, "a.zip"))).reason).toContain(
    "leads out of the pack",
  );
  expect((await zipPack(out, join(out, "a.zip"))).reason).toContain(
    "no game.yaml",
  );
  expect(readFileSync(join(out, "a.zip"), "utf8")).toBe("old");
});
