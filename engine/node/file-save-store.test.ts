import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { latestOf } from "../game/saves/slot.ts";
import { lighthouse, TestPlayer } from "../game/saves/test-session.ts";
import { loadFiles } from "../game/test-game.ts";
import { FileSaveStore } from "./file-save-store.ts";
import { testFolder } from "./test-folder.ts";

/** A user's disk, on which the app can be launched again and again. */
function computer() {
  const data = testFolder();
  const folder = testFolder(lighthouse);
  const path = (...parts) =>
    join(data, "saves", readdirSync(join(data, "saves"))[0], ...parts);
  const launch = async (files = lighthouse) => {
    const { pack } = loadFiles(files);
    const store = await FileSaveStore.open(data, folder, pack);
    return Object.assign(new TestPlayer(store, files), { store });
  };
  return {
    data,
    path,
    launch,
    slotFile: (card) => path("slots", `${card.id}.json`),
    historyFile: () => path("history", readdirSync(path("history"))[0]),
    async playAndQuit(...lines) {
      const player = await (await launch()).start();
      await player.type(...lines);
      await player.session.flush();
      return Object.assign(player, { cards: await player.store.list() });
    },
    async carryOn(files = lighthouse) {
      const player = await launch(files);
      const latest = latestOf(await player.store.list());
      expect(await player.session.load(latest.id)).toMatchObject({ ok: true });
      return player;
    },
  };
}

function edit(path, change) {
  const text = change(readFileSync(path, "utf8"));
  writeFileSync(path, text);
  return text;
}

const zeros = (text) => "\0".repeat(text.length);
const cutShort = (text) => text.slice(0, text.length / 2);
const called = (cards, label) => cards.find((card) => card.label === label);

describe("after a restart", () => {
  test("five visited rooms give the same map", async () => {
    const disk = computer();
    const before = await disk.playAndQuit(
      "n",
      "e",
      "s",
      "u",
      "save one",
      "map",
    );
    const after = await (await disk.launch()).start();
    await after.type("load one", "map");
    expect(before.map.rooms).toHaveLength(5);
    expect(after.map).toEqual(before.map);
  });

  test("the transcript is back, and undo reaches the start", async () => {
    const disk = computer();
    const before = await disk.playAndQuit("take lamp", "n", "undo", "e");
    const after = await disk.carryOn();
    expect(after.page).toEqual([...before.page, "Loaded the autosave of Ada."]);
    await after.type("undo", "undo");
    expect(after.session.game.report()).toMatchObject({
      turn: 0,
      room: "hall",
      inventory: [],
    });
  });

  test("a conversation offers the same choices", async () => {
    const disk = computer();
    await disk.playAndQuit("north", "talk to keeper");
    const { session } = await disk.carryOn();
    expect(session.game.hud().choices).toEqual(["Can I help?", "Goodbye."]);
  });

  test("a finished game says so, and its ending is on record", async () => {
    const disk = computer();
    await disk.playAndQuit("pull bell");
    edit(disk.path("endings.jsonl"), (text) => `${text}\n{"id":"cut sh`);
    await disk.playAndQuit("e", "u", "turn lens");
    const { store, session } = await disk.carryOn();
    expect(session.game.hud().ending.id).toBe("dawn");
    expect(latestOf(await store.list()).summary.ending).toBe("First Light");
    expect(await store.endingsFound()).toMatchObject([
      { id: "fog" },
      { id: "dawn" },
    ]);
  });

  test("the history is added to, and the autosave stays one", async () => {
    const disk = computer();
    await disk.playAndQuit("north");
    const before = readFileSync(disk.historyFile(), "utf8");
    const player = await disk.carryOn();
    await player.type("east");
    await player.session.flush();
    const after = readFileSync(disk.historyFile(), "utf8");
    expect(after.startsWith(before) && after !== before).toBe(true);
    expect(await player.store.list()).toHaveLength(1);
  });

  test("a save outlives an edit of the pack", async () => {
    const disk = computer();
    await disk.playAndQuit("take lamp", "north");
    const items = lighthouse["items.yaml"].replace(/.*\n/, "");
    const player = await disk.carryOn({ ...lighthouse, "items.yaml": items });
    expect(player.room).toBe("kitchen");
    expect(player.page.at(-2)).toMatch(/no longer exist.*lamp/);
  });
});

test("a label is text, never a file name", async () => {
  const disk = computer();
  const player = await (await disk.launch()).start();
  const labels = ["../../up", "CON", "a/b\\c:*?", "灯 🕯", "x".repeat(1000)];
  for (const label of labels) {
    expect(await player.session.save(label)).toMatchObject({ ok: true });
  }
  expect((await player.store.list()).map(({ label }) => label)).toEqual(
    expect.arrayContaining(labels),
  );
  expect(readdirSync(disk.data)).toEqual(["saves"]);
  expect(await player.store.read("../game")).toBeNull();
});

describe("damage", () => {
  test("a slot full of zeros offers the version before, and others load", async () => {
    const disk = computer();
    const { cards } = await disk.playAndQuit(
      ...["save other", "n", "save slot", "e", "save SLOT"],
    );
    const file = disk.slotFile(called(cards, "SLOT"));
    const damaged = edit(file, zeros);

    const player = await (await disk.launch()).start();
    expect(called(await player.store.list(), "slot")).toMatchObject({
      problem: "The file is damaged.",
      summary: { place: "Kitchen" },
    });
    await player.type("load slot");
    expect(player.room).toBe("kitchen");
    expect(player.page.at(-1)).toContain("the version before the newest");
    await player.type("load other");
    expect(player.room).toBe("hall");

    await player.type("e", "save slot", "save slot", "w", "load slot");
    expect(player.room).toBe("porch");
    expect(readFileSync(file, "utf8")).toBe(damaged);
  });

  test("an autosave that is cut short is listed and kept", async () => {
    const disk = computer();
    const { cards } = await disk.playAndQuit("north");
    const file = disk.slotFile(cards[0]);
    rmSync(`${file}.previous`, { force: true });
    const damaged = edit(file, cutShort);

    const player = await disk.launch();
    const listed = await player.store.list();
    expect(listed).toMatchObject([
      { kind: "auto", summary: null, problem: "The file is damaged." },
    ]);
    expect(latestOf(listed)).toBeNull();
    expect(await player.session.load(cards[0].id)).toMatchObject({
      reason: "The file is damaged.",
    });
    await disk.playAndQuit("east");
    expect(readFileSync(file, "utf8")).toBe(damaged);
  });

  test("playing on from before a damaged autosave leaves it alone", async () => {
    const disk = computer();
    const first = await disk.playAndQuit("north");
    await first.type("map");
    await first.session.flush();
    const file = disk.slotFile(first.cards[0]);
    const damaged = edit(file, cutShort);

    const player = await disk.carryOn();
    await player.type("east");
    await player.session.flush();
    expect(readFileSync(file, "utf8")).toBe(damaged);
    expect((await disk.carryOn()).room).toBe("pantry");
  });

  test("a save from a newer version says so, and is kept", async () => {
    const disk = computer();
    const { cards } = await disk.playAndQuit("save future");
    const file = disk.slotFile(called(cards, "future"));
    const newer = edit(file, (text) =>
      text.replace('"format":1', '"format":2'),
    );
    const later = await disk.playAndQuit("save future");
    expect(later.cards.flatMap(({ problem }) => problem ?? [])).toEqual([
      "The file is from a newer Questhold: it has save format 2, and this version reads 1.",
    ]);
    expect(readFileSync(file, "utf8")).toBe(newer);
  });

  test.each([
    ["missing", (file) => rmSync(file)],
    ["cut", (file) => edit(file, (text) => text.slice(0, -10))],
    ["full of zeros", (file) => edit(file, zeros)],
  ])("with a history that is %s the save still loads", async (_, damage) => {
    const disk = computer();
    await disk.playAndQuit("take lamp", "north", "east");
    damage(disk.historyFile());

    const player = await disk.carryOn();
    expect(player.page.at(-2)).toContain("undo stops here");
    expect(player.page.at(-1)).toContain("Bare shelves.");
    await player.type("south");
    await player.session.flush();

    const again = await disk.carryOn();
    await again.type("undo", "undo");
    expect(again.page.at(-1)).toContain("nothing to undo");
    expect(again.session.game.report()).toMatchObject({
      room: "pantry",
      inventory: ["lamp"],
    });
  });

  test("any value in any place of a save gives a game or a reason", async () => {
    const disk = computer();
    const { cards } = await disk.playAndQuit(
      "take lamp",
      "n",
      "talk to keeper",
    );
    const file = disk.slotFile(cards[0]);
    rmSync(`${file}.previous`, { force: true });
    const good = readFileSync(file, "utf8");
    const player = await disk.launch();
    await fc.assert(
      fc.asyncProperty(fc.nat(60), fc.jsonValue(), async (place, value) => {
        let count = 0;
        const bad = JSON.parse(good, (_key, old) =>
          count++ === place ? value : old,
        );
        await player.session.flush();
        writeFileSync(file, JSON.stringify(bad));
        const loaded = await player.session.load(cards[0].id);
        if (loaded.ok) {
          await player.type("look", "1", "undo", "map", "quests");
          expect(player.session.game.hud().title).toBe("The Lighthouse");
        } else {
          expect(loaded.reason).toMatch(/damaged|newer/);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test("two processes that continue one game both keep their progress", async () => {
  const disk = computer();
  await disk.playAndQuit("take lamp");
  const one = await disk.carryOn();
  const other = await disk.carryOn();
  await one.type("north");
  await one.session.flush();
  await other.type("east");
  await other.session.flush();

  const player = await disk.launch();
  const rooms = [];
  for (const { id } of await player.store.list()) {
    await player.session.load(id);
    rooms.push(player.room);
    await player.type("undo");
    rooms.push(player.room);
  }
  expect(rooms).toEqual(["porch", "hall", "kitchen", "hall"]);
});

test("a failing disk is told of once, play goes on, and saving recovers", async () => {
  const disk = computer();
  const obstacle = join(disk.data, "saves");
  writeFileSync(obstacle, "a file where the folder should be");
  const player = await (await disk.launch()).start();
  for (const line of ["take lamp", "north", "save mine"]) {
    await player.type(line);
    expect(await player.session.flush()).toMatchObject({ ok: false });
  }
  const cause = `Writing to ${obstacle} failed: `;
  expect(player.page.filter((reply) => reply.includes(cause))).toEqual([
    expect.stringMatching(/^Your progress is not being saved\./),
    expect.stringMatching(/^“mine” was not saved\./),
  ]);

  rmSync(obstacle);
  expect(await player.session.flush()).toMatchObject({ ok: true });
  expect(existsSync(disk.historyFile())).toBe(true);
  expect((await disk.carryOn()).room).toBe("kitchen");
});
