import {
  existsSync,
  readdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hamlet, lighthouse, TestPlayer } from "../game/saves/test-session.ts";
import { mostAutosavesKept } from "../game/saves/thinning.ts";
import { loadFiles } from "../game/test-game.ts";
import { FileSaveStore } from "./file-save-store.ts";
import { exportSave, importSave, mostExportBytes } from "./save-transfer.ts";
import { testFolder } from "./test-folder.ts";

async function playing(files = lighthouse) {
  const data = testFolder();
  const folder = testFolder(files);
  const { pack } = loadFiles(files);
  const reopen = () => FileSaveStore.open(data, folder, pack);
  const store = await reopen();
  const player = await new TestPlayer(store, files).start();
  await player.session.flush();
  const idOf = async (label) =>
    (await store.list()).find((card) => card.label === label).id;
  return {
    ...{ store, pack, folder, player, idOf, reopen },
    path: (...parts) =>
      join(data, "saves", readdirSync(join(data, "saves"))[0], ...parts),
    labels: async () => (await store.list()).map(({ label }) => label).sort(),
    exported: async (label) =>
      (await exportSave(store, pack, await idOf(label))).value.text,
    importText: (text) =>
      importSave(store, pack, join(testFolder({ file: text }), "file")),
    async play(...lines) {
      for (const line of lines) {
        await player.type(line);
        await player.session.flush();
      }
    },
  };
}

test("a rename keeps the date and the version before, and a clash is refused", async () => {
  const { store, player, play, idOf, labels, path } = await playing();
  await play("save one", "north", "save one", "save Straße");
  const id = await idOf("one");
  const { savedAt } = await store.read(id);
  expect(await store.rename(id, " STRASSE")).toMatchObject({
    reason: "There is already a save called “Straße”.",
  });
  expect(await store.rename(id, " ")).toMatchObject({ code: "badLabel" });
  expect(await store.rename(await idOf("Ada"), "x")).toMatchObject({
    ok: false,
  });
  expect(await store.rename(id, "ONE")).toMatchObject({ ok: true });
  expect(await store.rename(id, "two")).toMatchObject({ ok: true });
  expect(await labels()).toEqual(["Ada", "Straße", "two"]);
  expect(await store.read(id)).toMatchObject({ savedAt });

  writeFileSync(path("slots", `${id}.json`), "");
  await play("load two");
  expect(player.room).toBe("hall");
});

describe("deleting", () => {
  test("a history stays until the last slot that needs it is gone", async () => {
    const { store, player, play, idOf, path } = await playing();
    await play("north", "save one", "save one");
    await store.remove(await idOf("Ada"));
    const later = new TestPlayer(store);
    await later.session.load(await idOf("one"));
    expect(later.page).toContain(player.page[1]);

    await store.remove(await idOf("one"));
    for (const folder of ["slots", "earlier", "history"]) {
      expect(readdirSync(path(folder))).toEqual([]);
    }
    await play("east");
    await later.session.load(await idOf("Ada"));
    await later.type("undo", "undo");
    expect(later.room).toBe("hall");
  });

  test("a save that this version cannot read keeps its history", async () => {
    const { store, play, idOf, path } = await playing();
    await play("save future");
    const file = path("slots", `${await idOf("future")}.json`);
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace('"format":1', '"format":99'),
    );
    await store.remove(await idOf("Ada"));
    expect(readdirSync(path("history"))).toHaveLength(1);
  });

  test.each(["", ".", "..", "../game", "nothing"])(
    "%j is no slot",
    async (id) => {
      const { store, path } = await playing();
      expect(await store.remove(id)).toMatchObject({ ok: false });
      expect(readdirSync(path("earlier"))).toHaveLength(1);
    },
  );
});

describe("export and import", () => {
  test("a save takes its transcript and undo to another computer, and replaces nothing", async () => {
    const home = await playing();
    await home.play("take lamp", "north", "save mine", "east");
    const text = await home.exported("mine");
    expect(text).not.toContain(JSON.stringify(home.folder));

    const away = await playing();
    await away.play("east", "save MINE");
    await away.importText(text);
    await away.importText(text);
    expect(await away.labels()).toEqual([
      "Ada",
      "MINE",
      "mine (2)",
      "mine (3)",
    ]);
    await away.play("load mine (2)");
    expect(away.player.page).toContain("take lamp\nTaken.");
    expect(away.player.room).toBe("kitchen");
    await away.play("undo");
    expect(away.player.room).toBe("hall");
    await away.play("load mine");
    expect(away.player.room).toBe("porch");
  });

  test("a file that does not fit is refused with the reason", async () => {
    const { store, pack, exported, importText, labels, path } = await playing();
    const text = await exported("Ada");
    const other = await playing(hamlet);
    const namesake = await playing({
      ...hamlet,
      "game.yaml": 'id: lighthouse\ntitle: "Beacon"',
    });
    const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
    for (const [bad, reason] of [
      ["", /^“file” was not imported\. It is damaged/],
      [text.slice(0, -20), /damaged/],
      ["\0".repeat(500), /damaged/],
      [text.replace('"state":{', `"state":{"deep":{"x":${deep}},`), /damaged/],
      [text.replace('"format":1', '"format":99'), /newer Questhold/],
      [await other.exported("Ada"), /another game, “The Hamlet”/],
      [await namesake.exported("Ada"), /another game, “Beacon”/],
    ]) {
      expect((await importText(bad)).reason).toMatch(reason);
    }
    const large = join(testFolder({ large: text }), "large");
    truncateSync(large, mostExportBytes + 1);
    expect((await importSave(store, pack, large)).reason).toContain("64 MB");
    expect(await labels()).toEqual(["Ada"]);
    expect(readdirSync(path("history"))).toHaveLength(1);
  });
});

describe("earlier autosaves", () => {
  const turns = (cards) => cards.map(({ summary }) => summary.turn);

  test("a story's are few, and going back branches", async () => {
    const { store, player, play, idOf } = await playing();
    await play(...Array(20).fill("wait"), "map");
    const id = await idOf("Ada");
    const earlier = await store.earlier(id);
    expect(earlier).toHaveLength(mostAutosavesKept - 1);
    expect(turns([earlier[0], earlier.at(-1)])).toEqual([19, 0]);

    await player.session.load(earlier[1].id);
    await play("north");
    expect(turns(await store.list())).toEqual([19, 20]);
    expect(await store.earlier(id)).toEqual(earlier);
  });

  test("a settlement's do the same", async () => {
    const { store, player, idOf } = await playing(hamlet);
    const run = (ticks) => {
      player.session.tick(ticks);
      return player.session.flush();
    };
    await run(600);
    await run(600);
    const earlier = await store.earlier(await idOf("Ada"));
    expect(turns(earlier)).toEqual([30, 0]);
    await player.session.load(earlier[0].id);
    await run(20);
    expect(turns(await store.list())).toEqual([31, 60]);
  });
});

test("a temporary file is cleared away once no write can be using it", async () => {
  const { store, idOf, path, reopen } = await playing();
  const { id, save } = await store.read(await idOf("Ada"));
  const left = [
    path("slots", `${id}.json.7.old`),
    path("earlier", id, "2-1.json.7.new"),
  ];
  left.forEach((file) => writeFileSync(file, "{"));
  await (await reopen()).write(id, save);
  expect(left.map(existsSync)).toEqual([true, true]);

  vi.setSystemTime(Date.now() + 11 * 60_000);
  onTestFinished(() => vi.useRealTimers());
  await (await reopen()).write(id, save);
  expect(left.map(existsSync)).toEqual([false, false]);
  expect(await store.read(id)).toMatchObject({ problem: null });
});
