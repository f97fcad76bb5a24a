import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testFolder } from "../../engine/node/test-folder.ts";
import { findPackFile } from "./pack-file.ts";

function computer() {
  const names = [
    "rooms/100% é.YML",
    "map.tmx",
    "run.sh",
    "cover.svg",
    "dir.yaml/a",
    "../out.yaml",
    "../Tool.app/game.yaml",
  ];
  const root = testFolder(
    Object.fromEntries(names.map((name) => [`pack/${name}`, ""])),
  );
  symlinkSync(join(root, "pack/run.sh"), join(root, "pack/script.yaml"));
  symlinkSync(join(root, "out.yaml"), join(root, "pack/away.yaml"));
  return root;
}

test.each([
  ["", true],
  ["rooms/100% é.YML", true],
  ["map.tmx", true],
  ["run.sh", false],
  ["cover.svg", false],
  ["dir.yaml", false],
  ["script.yaml", false],
  ["away.yaml", false],
])("“%s” is safe to open: %s", async (file, safeToOpen) => {
  const pack = join(computer(), "pack");
  expect((await findPackFile(pack, file)).value).toEqual({
    path: join(pack, file),
    safeToOpen,
  });
});

test("a folder that is named like a program is only shown", async () => {
  const { value } = await findPackFile(join(computer(), "Tool.app"), "");
  expect(value.safeToOpen).toBe(false);
});

test("a file that is elsewhere or missing is refused", async () => {
  const root = computer();
  for (const [file, code] of [
    ["../out.yaml", "outsidePack"],
    [join(root, "out.yaml"), "outsidePack"],
    ["gone.yaml", "unreadable"],
  ]) {
    expect(await findPackFile(join(root, "pack"), file)).toMatchObject({
      code,
    });
  }
});
