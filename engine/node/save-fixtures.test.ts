import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { saveFormat } from "../game/saves/save-format.ts";
import { TestPlayer } from "../game/saves/test-session.ts";
import { FileSaveStore } from "./file-save-store.ts";
import { readPack } from "./read-pack.ts";
import { importSave } from "./save-transfer.ts";
import { testFolder } from "./test-folder.ts";

/** Opens every slot of a game's fixture, and gives a player at the save “kept” and one at its exported file. */
async function openWhole(format, game) {
  const data = testFolder();
  cpSync(join(import.meta.dirname, "save-fixtures", `format-${format}`), data, {
    recursive: true,
  });
  const folder = join(data, game);
  const files = Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".yaml"))
      .map((name) => [
        name.replaceAll("\\", "/"),
        readFileSync(join(folder, name), "utf8"),
      ]),
  );
  const { pack } = await readPack(folder);
  const store = await FileSaveStore.open(data, folder, pack);
  const open = async ({ id, problem }) => {
    const player = new TestPlayer(store, files);
    expect(problem).toBeNull();
    expect(await player.session.load(id)).toMatchObject({ ok: true });
    // Any warning would come after this.
    expect(player.page.at(-1)).toMatch(/^Loaded /);
    expect(player.page.join()).not.toContain("has changed");
    return player;
  };

  const cards = await store.list();
  const auto = cards.find(({ kind }) => kind === "auto");
  const kept = cards.find(({ label }) => label === "kept");
  const earlier = await store.earlier(auto.id);
  expect(earlier).not.toEqual([]);
  for (const card of [auto, ...earlier]) {
    await open(card);
  }
  const exported = join(data, `${game}.qhsave`);
  const [saves] = readdirSync(join(data, "saves")).filter((name) =>
    name.startsWith(game),
  );
  for (const file of [
    exported,
    join(data, "saves", saves, "slots", `${kept.id}.json`),
  ]) {
    expect(readFileSync(file, "utf8")).toMatch(
      new RegExp(`^{\\s*"label"[^{]*"format": ?${format},`),
    );
  }
  const imported = await importSave(store, pack, exported);
  return { store, players: [await open(kept), await open(imported.value)] };
}

// A new format fails here until its folder is added. The folders are never written again.
describe.each(Array.from({ length: saveFormat }, (_, index) => index + 1))(
  "save format %i",
  (format) => {
    test("a story has its conversation, transcript, undo and endings", async () => {
      const { store, players } = await openWhole(format, "lighthouse");
      expect(await store.endingsFound()).toMatchObject([{ id: "fog" }]);
      for (const player of players) {
        const { game } = player.session;
        expect(game.report()).toMatchObject({
          turn: 3,
          room: "kitchen",
          inventory: ["lamp"],
        });
        expect(game.hud().choices).toEqual(["Can I help?", "Goodbye."]);
        expect(player.page).toContain("take lamp\nTaken.");
        await player.type("undo", "undo", "undo");
        expect(game.report()).toMatchObject({ turn: 0, inventory: [] });
      }
    });

    test("a settlement finishes the hut that it was building", async () => {
      const { players } = await openWhole(format, "hamlet");
      for (const { session } of players) {
        expect(session.game.standing()).toMatchObject({
          tick: 60,
          players: [{ stock: { wood: 8 } }],
        });
        session.tick(600);
        expect(session.game.standing().players).toEqual([
          {
            stock: { wood: 8 },
            buildings: { hall: 1, hut: 1 },
            units: { worker: 1 },
          },
        ]);
      }
    });
  },
);
