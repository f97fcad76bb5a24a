import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { lighthouse } from "../game/saves/test-session.ts";
import { openPack } from "./open-pack.ts";
import { readPack } from "./read-pack.ts";
import { testBundle } from "./test-bundle.ts";
import { writeFiles } from "./test-files.ts";
import { testFolder } from "./test-folder.ts";

const bundle = testBundle({ worker: "engine/node/pack-worker.ts" });

/** The real worker, behind a file that counts how often it starts. */
function setUp(code = `await import("${pathToFileURL(bundle("worker"))}");`) {
  const scratch = testFolder();
  const log = join(scratch, "starts");
  const workerFile = join(scratch, "worker.mjs");
  writeFileSync(
    workerFile,
    `import { appendFileSync } from "node:fs";
    appendFileSync(${JSON.stringify(log)}, ".");
    ${code}`,
  );
  return {
    folder: testFolder(lighthouse),
    options: { cacheDirectory: join(scratch, "cache"), workerFile },
    starts: () => (existsSync(log) ? readFileSync(log).length : 0),
  };
}

test("gives what readPack gives, the second time without the worker", async () => {
  const { folder, options, starts } = setUp();
  const expected = await readPack(folder);
  expect(await openPack(folder, options)).toEqual(expected);
  expect(await openPack(testFolder(lighthouse), options)).toEqual(expected);
  expect(starts()).toBe(1);
});

test("a pack that is in use is not read a second time", async () => {
  const { folder, options } = setUp();
  const { pack } = await openPack(folder, options);
  expect((await openPack(folder, options)).pack).toBe(pack);
});

test("an edit of the same size is seen, and so is a new picture", async () => {
  const { folder, options } = setUp();
  await openPack(folder, options);
  const game = lighthouse["game.yaml"].replace("Wren", "Lark");
  writeFiles(folder, { "game.yaml": game });
  expect((await openPack(folder, options)).pack.game.playerName).toBe("Lark");

  writeFiles(folder, { "game.yaml": `${game}cover: cover.png` });
  expect((await openPack(folder, options)).diagnostics).toHaveLength(1);
  writeFiles(folder, { "cover.png": "" });
  expect((await openPack(folder, options)).diagnostics).toEqual([]);
});

test("edits share one worker and one cache entry, also after a cancelled load", async () => {
  const { folder, options, starts } = setUp();
  await openPack(folder, options);
  for (const name of ["Lark", "Kite"]) {
    const game = lighthouse["game.yaml"].replace("Wren", name);
    writeFiles(folder, { "game.yaml": game });
    await expect(
      openPack(folder, { ...options, signal: AbortSignal.abort() }),
    ).rejects.toMatchObject({ name: "AbortError" });
    expect(await openPack(folder, options)).toEqual(await readPack(folder));
  }
  expect(starts()).toBe(1);
  expect(readdirSync(options.cacheDirectory)).toHaveLength(1);
});

test("packs that are opened at once each get their own answer", async () => {
  const { folder, options } = setUp();
  const other = testFolder({ "game.yaml": "id: other\ntitle: Other" });
  const loaded = await Promise.all(
    [folder, other].map((one) => openPack(one, options)),
  );
  expect(loaded.map(({ pack }) => pack.game.id)).toEqual([
    "lighthouse",
    "other",
  ]);
});

test("another build does not read this one's entries", async () => {
  const { folder, options, starts } = setUp();
  await openPack(folder, options);
  writeFileSync(options.workerFile, "\n// newer", { flag: "a" });
  await openPack(folder, options);
  expect(starts()).toBe(2);
});

test.each([
  ["emptied", () => ""],
  ["cut", (text) => text.slice(0, -20)],
  ["altered", (text) => text.replace("Wren", "Lark")],
])("an entry that is %s is a miss", async (_name, damage) => {
  const { folder, options } = setUp();
  const expected = await openPack(folder, options);
  const [name] = readdirSync(options.cacheDirectory);
  const entry = join(options.cacheDirectory, name);
  writeFileSync(entry, damage(readFileSync(entry, "utf8")));
  expect(await openPack(testFolder(lighthouse), options)).toEqual(expected);
});

test("a cache that cannot be written does no harm", async () => {
  const { folder, options } = setUp();
  writeFileSync(options.cacheDirectory, "in the way");
  expect((await openPack(folder, options)).pack.game.id).toBe("lighthouse");
});

test("a busy worker can be cancelled", async () => {
  const { folder, options, starts } = setUp("for (;;);");
  const controller = new AbortController();
  const opening = openPack(folder, { ...options, signal: controller.signal });
  await vi.waitUntil(starts, 30_000);
  controller.abort();
  await expect(opening).rejects.toMatchObject({ name: "AbortError" });
});

test("a worker that dies is a diagnostic", async () => {
  const { folder, options } = setUp('throw new Error("out of memory");');
  expect(await openPack(folder, options)).toMatchObject({
    pack: null,
    diagnostics: [{ message: "The pack could not be checked: out of memory." }],
  });
});
