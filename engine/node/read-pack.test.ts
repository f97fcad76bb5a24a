import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lighthouse } from "../game/saves/test-session.ts";
import { formatDiagnostic } from "../pack/diagnostic.ts";
import { limits } from "../rules/limits.ts";
import { findPackFolder } from "./pack-folder.ts";
import { readPack } from "./read-pack.ts";
import { testFolder } from "./test-folder.ts";

async function problems(folder) {
  return (await readPack(folder)).diagnostics.map(formatDiagnostic);
}

describe("findPackFolder", () => {
  test.each([
    ["the folder", "a/b"],
    ["its game file", "a/b/Game.YML"],
    ["another of its files", "a/b/rooms.yaml"],
    ["a wrapper with an archiver's clutter", "a"],
    ["two wrappers", "."],
  ])("from %s", async (_name, path) => {
    const root = testFolder({
      "a/b/Game.YML": "",
      "a/b/rooms.yaml": "",
      "a/__MACOSX/b/._Game.YML": "",
      "a/README.txt": "",
    });
    expect(await findPackFolder(join(root, path))).toBe(join(root, "a/b"));
  });

  test("it does not pick among several", async () => {
    const root = testFolder({ "a/game.yaml": "", "b/game.yaml": "" });
    expect(await findPackFolder(root)).toBe(root);
    expect(await problems(root)).toEqual([
      `game.yaml:1:1: error: The folder ${root} is not a pack: it has no game.yaml.`,
    ]);
  });
});

describe("readPack", () => {
  test("reads folders of files and finds pictures, but not clutter", async () => {
    const { "rooms.yaml": rooms, ...rest } = lighthouse;
    const { pack, diagnostics } = await readPack(
      testFolder({
        ...rest,
        "game.yaml": `${rest["game.yaml"]}cover: art/cover.png`,
        "art/cover.png": "",
        "rooms/tower/all.yaml": rooms,
        "rooms/.git/broken.yaml": "[",
        "rooms/node_modules/broken.yaml": "[",
      }),
    );
    expect(diagnostics).toEqual([]);
    expect(pack.rooms).toHaveLength(5);
  });

  test("stray files are passed over, and a copy is pointed out", async () => {
    const { "rooms.yaml": rooms, ...rest } = lighthouse;
    const strays = [
      ".DS_Store",
      "Thumbs.db",
      "rooms.yaml~",
      "#rooms.yaml#",
      "._rooms.yaml",
      "rooms.yaml.bak",
      "rooms.yaml.orig",
      ".rooms.yaml.swp",
      "~$rooms.yaml",
    ];
    const files = {
      ...rest,
      "rooms/cellar.yaml": rooms,
      ...Object.fromEntries(
        strays.flatMap((name) => [
          [name, "[\0"],
          [`rooms/${name}`, rooms],
        ]),
      ),
    };
    expect(await readPack(testFolder(files))).toEqual(
      await readPack(testFolder(lighthouse)),
    );
    expect(
      await problems(testFolder({ ...files, "rooms/cellar copy.yaml": rooms })),
    ).toEqual([
      expect.stringMatching(
        /^rooms\/cellar\.yaml:.* is already used by the room at rooms\/cellar copy\.yaml:.* So are 4 more/,
      ),
    ]);
  });

  test.each(["NFC", "NFD"])(
    "spaces and accents in paths, as %s",
    async (form) => {
      const { "rooms.yaml": rooms, ...rest } = lighthouse;
      const files = {
        ...rest,
        "game.yaml": `${rest["game.yaml"]}cover: my art/café.png`,
        "my art/café.png": "",
        "rooms/rez de chaussée.yaml": rooms,
      };
      const root = testFolder(
        Object.fromEntries(
          Object.entries(files).map(([path, text]) => [
            `Jeu d’été/${path}`.normalize(form),
            text,
          ]),
        ),
      );
      const { pack, diagnostics } = await readPack(await findPackFolder(root));
      expect(diagnostics).toEqual([]);
      expect(pack.rooms).toHaveLength(5);
    },
  );

  test("a missing folder is a diagnostic", async () => {
    const folder = join(testFolder(), "gone");
    expect(await problems(folder)).toEqual([
      `game.yaml:1:1: error: The folder ${folder} cannot be read: no such file or directory.`,
    ]);
  });

  test.each([
    ["triggers.yaml", limits.yamlBytes, "16 MB of YAML and maps"],
    ["settlement/isle.tmx", limits.yamlBytes, "16 MB of YAML and maps"],
    ["video.bin", limits.assetBytes + 1, "1024 MB of assets"],
  ])("refuses a pack that %s takes past a limit", async (name, size, limit) => {
    const folder = testFolder({ ...lighthouse, [name]: "" });
    truncateSync(join(folder, name), size);
    expect(await problems(folder)).toEqual([
      `${name}:1:1: error: With this file the pack passes the limit of ${limit}.`,
    ]);
  });
});

// Windows lets only some accounts make links.
describe.skipIf(process.platform === "win32")("links", () => {
  test("are followed inside the pack", async () => {
    const { "rooms.yaml": rooms, ...rest } = lighthouse;
    const folder = testFolder({ ...rest, ".source/all.yaml": rooms });
    symlinkSync(".source", join(folder, "rooms"));
    expect((await readPack(folder)).pack.rooms).toHaveLength(5);
  });

  test("are not followed out, to nowhere or in a circle", async () => {
    const folder = testFolder(lighthouse);
    const outside = testFolder({ "a.yaml": "[]" });
    symlinkSync(outside, join(folder, "art"));
    symlinkSync(".", join(folder, "loop"));
    symlinkSync("gone", join(folder, "messages.yaml"));
    symlinkSync(join(outside, "a.yaml"), join(folder, "triggers.yaml"));
    expect(await problems(folder)).toEqual([
      "art:1:1: warning: This link leads out of the pack, so it is not read.",
      "loop:1:1: warning: This link could lead in a circle, so it is not read.",
      "messages.yaml:1:1: error: This cannot be read: no such file or directory.",
      "triggers.yaml:1:1: error: This link leads out of the pack, so it is not read.",
    ]);
  });
});
