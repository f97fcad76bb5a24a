import { describe, expect, test, vi } from "vitest";
import { MemorySaveStore } from "./memory-save-store.ts";
import { lighthouse, TestPlayer } from "./test-session.ts";

async function begin(tutorial = false) {
  const store = new MemorySaveStore();
  const player = await new TestPlayer(store).start(tutorial);
  const slots = async (kind) =>
    (await store.list()).filter((card) => card.kind === kind);
  return { store, player, session: player.session, slots };
}

describe("named saves", () => {
  test("load puts back the state, the transcript and undo", async () => {
    const { player, session } = await begin();
    await player.type("take lamp", "north", "save Warm Room");
    expect(player.page.at(-1)).toBe("Saved as “Warm Room”.");
    const saved = session.game.report();
    const before = player.page.slice(0, -1);

    await player.type("drop lamp", "east", "load warm  room");
    expect(session.game.report()).toEqual(saved);
    expect(player.page).toEqual([...before, "Loaded “Warm Room”."]);

    await player.type("undo", "undo");
    expect(session.game.report()).toMatchObject({
      room: "hall",
      inventory: [],
    });
  });

  test("the transcript comes before the views", async () => {
    const { player } = await begin();
    await player.type("save one", "load one");
    expect(player.calls.slice(-4)).toEqual([
      "setTranscript",
      "setHud",
      "setMap",
      "setQuests",
    ]);
  });

  test("a label that differs only in case replaces the save", async () => {
    const { player, slots } = await begin();
    await player.type("save Straße", "north", "save STRASSE");
    expect(await slots("named")).toMatchObject([
      { label: "STRASSE", summary: { place: "Kitchen", turn: 1 } },
    ]);
  });

  test.each(["a", "1", "north", "the end. Now, really"])(
    "the label %j loads what it saved",
    async (label) => {
      const { player } = await begin();
      await player.type(`save ${label}`, "north", `load ${label}`);
      expect(player.page.at(-1)).toBe(`Loaded “${label}”.`);
    },
  );

  test("an unknown label names those that exist", async () => {
    const { player } = await begin();
    await player.type("load one");
    expect(player.page.at(-1)).toBe("Nothing has been saved under a name.");
    await player.type("save one", "save two", "north", "load three");
    expect(player.page.slice(-2)).toEqual([
      "There is no save called “three”.",
      "You can load “two”, “one”.",
    ]);
    expect(player.room).toBe("kitchen");
  });

  test("a blank label and an unknown slot are refused", async () => {
    const { session } = await begin();
    expect(await session.save(" \n")).toMatchObject({ code: "badLabel" });
    expect(await session.load("nothing")).toMatchObject({
      reason: "There is no such save.",
    });
  });
});

describe("playthroughs", () => {
  test("turns share one autosave, which no reply waits for", async () => {
    const { player, store, slots } = await begin();
    const write = vi.spyOn(store, "write");
    await player.type("take lamp", "north", "east");
    expect(write).not.toHaveBeenCalled();
    await vi.waitUntil(() => write.mock.calls.length > 0, 30_000);
    expect(await slots("auto")).toMatchObject([
      { label: "Ada", summary: { place: "Pantry", turn: 3 } },
    ]);
  });

  test("a new game overwrites nothing", async () => {
    const { player, session, slots } = await begin();
    await player.type("north");
    await player.start();
    await player.type("east");
    await session.flush();
    expect((await slots("auto")).map(({ summary }) => summary.place)).toEqual([
      "Porch",
      "Kitchen",
    ]);
  });

  test("playing on from an earlier save branches", async () => {
    const { player, session, slots } = await begin();
    await player.type("save early", "north", "east", "load early", "east");
    await session.flush();
    const [branch, trunk] = await slots("auto");
    expect(branch.summary.place).toBe("Porch");

    await session.load(trunk.id);
    await player.type("undo");
    expect(player.room).toBe("kitchen");
  });

  test("only looking into an earlier save does not", async () => {
    const { player, session, slots } = await begin();
    await player.type("save early", "north", "load early", "map", "quit");
    await session.flush();
    expect(await slots("auto")).toHaveLength(1);
  });

  test("playing on from the last thing that happened does not", async () => {
    const { player, session, slots } = await begin();
    await player.type("north", "save last", "map", "load last", "east");
    await session.flush();
    expect(await slots("auto")).toMatchObject([
      { summary: { place: "Pantry" } },
    ]);
  });

  test("loads with no play between them leave no trail in the transcript", async () => {
    const { player, session, slots } = await begin();
    await player.type("north");
    await session.flush();
    const [{ id }] = await slots("auto");
    await session.load(id);
    const once = session.transcript();
    await session.load(id);
    await session.load(id);
    expect(session.transcript()).toEqual(once);
  });

  test("nothing about the tutorial is saved", async () => {
    const { player, session } = await begin(true);
    expect(player.page.join()).toContain("A lesson begins.");
    await player.type("save one", "load one", "take lamp");
    expect(session.game.report().tutorialStep).toBeNull();
    expect(player.page.join()).not.toMatch(/lesson|Pick something|Well done/);
  });
});

test("an ending stays found after it is undone, and counts once", async () => {
  const { player, session, store } = await begin();
  await player.type("pull bell", "undo");
  await session.flush();
  await player.type("pull bell", "undo", "east", "up", "turn lens");
  const found = [
    { id: "fog", title: "Fog", win: false },
    { id: "dawn", title: "First Light", win: true },
  ];
  expect(await session.endingsFound()).toEqual(found);
  await session.flush();
  expect(await store.endingsFound()).toEqual(found);
});

test.each(["save", "load", "menu", "restart", "quit"])(
  "%s alone is left to the front end",
  async (word) => {
    const { player } = await begin();
    expect(await player.type(word)).toEqual({
      understood: true,
      navigation: word,
    });
  },
);

test("a pack with neither story nor scenario is refused", async () => {
  const pack = { "game.yaml": 'id: town\ntitle: "Town"' };
  const { session } = new TestPlayer(new MemorySaveStore(), pack);
  expect(
    await session.start({ playerName: "", seed: 0, tutorial: false }),
  ).toMatchObject({ code: "nothingToPlay" });
});

test("a pack can reword the sentences about saves", async () => {
  const pack = {
    ...lighthouse,
    "messages.yaml": 'messages: { saved: "{label} gespeichert." }',
  };
  const player = await new TestPlayer(new MemorySaveStore(), pack).start();
  await player.type("save *eins*");
  expect(player.page.at(-1)).toBe("*eins* gespeichert.");
});
