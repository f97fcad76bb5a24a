import { strToU8, zipSync } from "fflate";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { limits } from "../rules/limits.ts";
import { testFolder } from "./test-folder.ts";
import { unzipPack } from "./unzip-pack.ts";

const text = strToU8("id: cave");
const link = [strToU8("../elsewhere"), { os: 3, attrs: 0o120777 << 16 }];

/** The last file's record in the zip's directory can be altered. */
function zipOf(files, alter = () => undefined) {
  const zip = Buffer.from(zipSync(files));
  alter(zip.subarray(zip.lastIndexOf("PK\x01\x02")));
  return zip;
}

const withGame = (files, alter) =>
  zipOf({ "game.yaml": text, ...files }, alter);
const statingSize = (size) => (record) => record.writeUInt32LE(size, 24);

async function unzip(zip, others = {}, signal = undefined) {
  const root = testFolder({ "cave.zip": zip, ...others });
  const result = await unzipPack(
    join(root, "cave.zip"),
    join(root, "games"),
    signal,
  );
  const left = readdirSync(root, { recursive: true }).filter(
    (path) => path !== "cave.zip" && path !== "games",
  );
  return { root, result, left: left.sort() };
}

test.each(["", "./", "cave/", "cave-main/packs/cave/", "cave\\"])(
  "finds the pack under “%s”, and leaves out the rest",
  async (wrapper) => {
    const { root, result, left } = await unzip(
      zipOf({
        [`${wrapper}Game.yml`]: text,
        [`${wrapper}rooms/été.yaml`]: text,
        [`${wrapper}.git/HEAD`]: text,
        [`${wrapper}node_modules/.bin/tool`]: link,
        [`__MACOSX/${wrapper}game.yaml`]: text,
      }),
    );
    expect(result).toEqual({ ok: true, value: join(root, "games/cave") });
    expect(left).toEqual([
      "games/cave",
      "games/cave/Game.yml",
      "games/cave/rooms",
      "games/cave/rooms/été.yaml",
    ]);
    expect(readFileSync(join(result.value, "Game.yml"), "utf8")).toBe(
      "id: cave",
    );
  },
);

test("reads a name as UTF-8 though the zip does not say so", async () => {
  const { left } = await unzip(
    withGame({ "café.png": text }, (record) => record.writeUInt16LE(0, 8)),
  );
  expect(left).toContain("games/cave/café.png");
});

test("never writes into a folder that is there", async () => {
  const { root, result } = await unzip(withGame({}), {
    "games/Cave/game.yaml": "mine",
    "games/cave 2": "",
  });
  expect(result.value).toBe(join(root, "games/cave 3"));
});

test.each([
  ["“../out.txt” would land outside", withGame({ "../out.txt": text })],
  [
    "“a/../../out.txt” would land outside",
    withGame({ "a\\..\\..\\out.txt": text }),
  ],
  ["“/out.txt” would land outside", withGame({ "/out.txt": text })],
  ["“C:/out.txt” would land outside", withGame({ "C:\\out.txt": text })],
  ["“rooms” is a link", withGame({ rooms: link })],
  ["needs a password", withGame({}, (record) => record.writeUInt16LE(1, 8))],
  ["more than 64 folders deep", withGame({ [`${"a/".repeat(65)}b`]: text })],
  [
    "limit of 16 MB of YAML",
    withGame({ "rooms.yaml": new Uint8Array(limits.yamlBytes) }),
  ],
  [
    "limit of 1024 MB of assets",
    withGame({ "a.png": text }, statingSize(limits.assetBytes + 1)),
  ],
  [
    "at “a.png”, too many bytes",
    withGame({ "a.png": new Uint8Array(1e6) }, statingSize(10)),
  ],
  [
    "“a.png” is damaged",
    withGame({ "a.png": text }, (record) => record.writeUInt32LE(7, 16)),
  ],
  ["at “game.yaml”, file already exists", withGame({ "./game.yaml": text })],
  ["it has no game.yaml", zipOf({ "soup.txt": text })],
  ["several games", zipOf({ "a/game.yaml": text, "b/game.yaml": text })],
  ["it is not a zip", Buffer.from("Not found")],
])("refuses with “%s”, and leaves nothing", async (cause, zip) => {
  const { result, left } = await unzip(zip);
  expect(result.reason).toContain(cause);
  expect(left).toEqual([]);
});

test("can be cancelled", async () => {
  const { result, left } = await unzip(withGame({}), {}, AbortSignal.abort());
  expect([result.reason, left]).toEqual([
    "“cave.zip” was not unpacked: it was cancelled.",
    [],
  ]);
});
