import { strToU8, zipSync } from "fflate";
import {
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  buildHut,
  hamlet,
  lighthouseAndHamlet,
} from "../../engine/game/saves/test-session.ts";
import { silentIO } from "../../engine/game/silent-io.ts";
import { readPack } from "../../engine/node/read-pack.ts";
import { writeFiles } from "../../engine/node/test-files.ts";
import { testFolder } from "../../engine/node/test-folder.ts";
import { Playing } from "../playing.ts";
import { TestTimer } from "../../engine/game/test-timer.ts";
import { gameKeyIn } from "../window/addresses.ts";
import { Library } from "./library.ts";
import { PackReader } from "./pack-reader.ts";
import { Shelf } from "./shelf.ts";

function pack(folder, title) {
  return {
    [`${folder}/game.yaml`]: `{ id: game, title: "${title}", start: hall }`,
    [`${folder}/rooms.yaml`]: `[{ id: hall, name: "Hall", description: "In ${title}." }]`,
  };
}

function computer(files = {}) {
  return testFolder({
    ...pack("content/abbey", "Abbey"),
    ...pack("content/manor", "Manor"),
    ...pack("content/starter", "Starter"),
    "content/README.md": "",
    ...files,
  });
}

async function launch(root, content = "content") {
  const data = join(root, "data");
  const shelf = await Shelf.open(join(root, content), data);
  const reader = new PackReader(readPack, () => undefined);
  return new Library(shelf, reader, data, {
    shipped: true,
    follow: () => undefined,
  });
}

/** The titles, with a star after the selected one. */
function titles({ games, selected }) {
  return games.map(({ key, title }) => title + (key === selected ? "*" : ""));
}

test("lists the manor, the other shipped games, games/, then added folders", async () => {
  const root = computer({
    ...pack("data/games/zip/inner", "Placed"),
    ...pack("mine", "Mine"),
  });
  const library = await launch(root);
  expect(titles(await library.view())).toEqual(["Manor*", "Abbey", "Placed"]);
  const { value } = await library.add(join(root, "mine"));
  expect(titles(value)).toEqual(["Manor", "Abbey", "Placed", "Mine*"]);
  expect(value.games.map(({ shipped }) => shipped)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(await (await launch(root)).view()).toEqual(value);
});

test("until the list is asked for, only the selected game is read", async () => {
  const library = await launch(computer());
  library.readAhead();
  expect(titles(await library.menuView())).toEqual(["Manor*"]);
  expect(await library.viewIfChanged()).toBeNull();
  expect(titles(await library.view())).toEqual(["Manor*", "Abbey"]);
  expect(titles(await library.menuView())).toEqual(["Manor*", "Abbey"]);
});

test("an edit between the first view and the first game is seen", async () => {
  const root = computer();
  const library = await launch(root);
  await library.menuView();
  writeFileSync(join(root, "content/manor/game.yaml"), "id: [");
  expect(await library.openSelected()).toMatchObject({ code: "broken" });
});

test("a folder is listed once, however it is named", async () => {
  const root = computer(pack("wrapper/mine", "Mine"));
  symlinkSync(join(root, "wrapper/mine"), join(root, "link"));
  const library = await launch(root);
  for (const path of [
    "wrapper",
    "wrapper/mine/",
    "wrapper/mine/game.yaml",
    "link",
  ]) {
    expect(titles((await library.add(join(root, path))).value)).toEqual([
      "Manor",
      "Abbey",
      "Mine*",
    ]);
  }
  const { value } = await library.add(join(root, "content/abbey"));
  expect(titles(value)).toEqual(["Manor", "Abbey*", "Mine"]);
});

test("two games with one id and title have their own keys and pictures", async () => {
  const root = computer(pack("copy", "Manor"));
  const library = await launch(root);
  const { games } = (await library.add(join(root, "copy"))).value;
  expect(
    games.map(({ assetBase }) => library.folderOf(gameKeyIn(assetBase))),
  ).toEqual(
    ["content/manor", "content/abbey", "copy"].map((path) => join(root, path)),
  );
});

test("a card says what New game can begin", async () => {
  const library = await launch(computer());
  const { games } = (await library.add(testFolder(hamlet))).value;
  expect(games[0]).toMatchObject({ hasStory: true, scenarios: [] });
  expect(games[2]).toMatchObject({
    playable: true,
    hasStory: false,
    scenarios: [
      { id: "meadow", title: "The Meadow", description: "Room to grow." },
      { id: "feast", title: "The Feast", description: null },
    ],
  });
});

test("a shipped game stays selected when the app is moved", async () => {
  const root = computer();
  const library = await launch(root);
  await library.select((await library.view()).games[1].key);
  renameSync(join(root, "content"), join(root, "moved"));
  expect(titles(await (await launch(root, "moved")).view())).toEqual([
    "Manor",
    "Abbey*",
  ]);
});

test("a broken or vanished pack is listed with its problems", async () => {
  const root = computer({
    ...pack("gone", "Gone"),
    "broken/game.yaml": "id: game\ntitle: [",
  });
  const library = await launch(root);
  await library.add(join(root, "gone"));
  await library.add(join(root, "broken"));
  rmSync(join(root, "gone"), { recursive: true });
  expect((await library.view()).games).toMatchObject([
    { playable: true },
    { playable: true },
    {
      title: "gone",
      playable: false,
      problems: [{ message: expect.stringContaining("no such file") }],
    },
    {
      title: "broken",
      playable: false,
      problems: [{ file: "game.yaml", line: 2 }],
    },
  ]);
  expect(await library.openSelected()).toMatchObject({
    ok: false,
    reason: expect.stringContaining("game.yaml:2:"),
  });
});

test("what is no pack is refused when dropped, and explained when named at launch", async () => {
  const root = computer({ "notes.txt": "" });
  const library = await launch(root);
  expect(await library.add(join(root, "notes.txt"))).toMatchObject({
    ok: false,
    reason: expect.stringContaining("“notes.txt” is not a game"),
  });
  await library.include(join(root, "typo"));
  expect(titles(await library.view())).toEqual(["Manor", "Abbey", "typo*"]);
});

test("a removed game stays off the list until it is added again; a shipped one stays on", async () => {
  const root = computer({
    ...pack("data/games/placed", "Placed"),
    ...pack("mine", "Mine"),
  });
  const library = await launch(root);
  for (const { key } of (await library.add(join(root, "mine"))).value.games) {
    await library.remove(key);
  }
  expect(titles(await (await launch(root)).view())).toEqual([
    "Manor*",
    "Abbey",
  ]);
  const { value } = await library.add(join(root, "data/games/placed"));
  expect(titles(value)).toEqual(["Manor", "Abbey", "Placed*"]);
});

test("an unknown key and a damaged list change nothing", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const library = await launch(computer({ "data/library.json": '{"added":7' }));
  expect(titles(await library.select("nothing"))).toEqual(["Manor*", "Abbey"]);
  expect(titles(await library.remove("nothing"))).toEqual(["Manor*", "Abbey"]);
});

describe("a zip", () => {
  const zipOf = (title) =>
    zipSync(
      Object.fromEntries(
        Object.entries(pack("inner", title)).map(([path, text]) => [
          path,
          strToU8(text),
        ]),
      ),
    );

  test("that is added is unpacked once, and a newer one beside it", async () => {
    const root = computer({ "cave.ZIP": zipOf("Cave") });
    const library = await launch(root);
    await library.add(join(root, "cave.ZIP"));
    await library.include(join(root, "cave.ZIP"));
    expect(titles(await library.view())).toEqual(["Manor", "Abbey", "Cave*"]);
    writeFiles(root, { "cave.ZIP": zipOf("Deeper Cave") });
    const { value } = await library.add(join(root, "cave.ZIP"));
    expect(titles(value)).toEqual(["Manor", "Abbey", "Cave", "Deeper Cave*"]);
    expect(readdirSync(join(root, "data/games"))).toEqual(["cave", "cave 2"]);
  });

  test("in games/ is listed, and stays off the list once removed", async () => {
    const root = computer({ "data/games/cave.zip": zipOf("Cave") });
    const library = await launch(root);
    const view = await library.view();
    expect(titles(view)).toEqual(["Manor*", "Abbey", "Cave"]);
    await library.remove(view.games[2].key);
    expect(titles(await (await launch(root)).view())).toEqual([
      "Manor*",
      "Abbey",
    ]);
    expect(readdirSync(join(root, "data/games"))).toEqual(["cave", "cave.zip"]);
  });

  test("that is cut short is refused, or in games/ explained until it is whole", async () => {
    const cut = zipOf("Cave").subarray(0, 90);
    const root = computer({ "cut.zip": cut, "data/games/cave.zip": cut });
    const library = await launch(root);
    const cause = expect.stringContaining("only a part of one");
    expect(await library.add(join(root, "cut.zip"))).toMatchObject({
      reason: cause,
    });
    expect((await library.view()).games.slice(2)).toMatchObject([
      { title: "cave.zip", playable: false, problems: [{ message: cause }] },
    ]);
    expect(await library.viewIfChanged()).toBeNull();
    writeFiles(root, { "data/games/cave.zip": zipOf("Cave") });
    expect(titles(await library.viewIfChanged())).toEqual([
      "Manor*",
      "Abbey",
      "Cave",
    ]);
  });
});

async function play(root, scenario = null) {
  const library = await launch(root);
  const io = { ...silentIO, setTranscript: () => undefined };
  const timer = new TestTimer();
  const playing = new Playing(library, io, 1, timer);
  await playing.start("Ada", false, scenario);
  return { library, playing, timer };
}

test("a new game saves the one before, and sees the author's edit", async () => {
  const root = computer();
  const { library, playing } = await play(root);
  await (await playing.session()).submit({ type: "line", text: "wait" });
  writeFiles(root, {
    "content/manor/rooms.yaml":
      '[{ id: hall, name: "Lobby", description: "New." }]',
  });
  await playing.start("Bo", false, null);
  await (await playing.session()).submit({ type: "line", text: "wait" });
  await playing.flush();
  const slots = await (await library.openSelected()).value.store.list();
  expect(
    slots.map(({ summary }) => `${summary.playerName} ${summary.place}`).sort(),
  ).toEqual(["Ada Hall", "Bo Lobby"]);
  const { games } = await library.view();
  expect(games.map((game) => game.latest)).toEqual([slots[0], null]);
});

test("play goes on after a load or a new game is refused", async () => {
  const root = computer();
  const { playing } = await play(root);
  const session = await playing.session();
  expect(await playing.load("nothing")).toMatchObject({ ok: false });
  writeFiles(root, { "content/manor/rooms.yaml": "[" });
  expect(await playing.start("Bo", false, null)).toMatchObject({
    code: "broken",
  });
  expect(await playing.session()).toBe(session);
  await playing.flush();
});

describe("a save that is loaded ahead", () => {
  async function relaunch() {
    const root = computer();
    const before = await play(root);
    const type = async (text) => {
      await (await before.playing.session()).submit({ type: "line", text });
      await before.playing.flush();
    };
    await type("wait");
    const library = await launch(root);
    const io = { ...silentIO, setTranscript: vi.fn(), setHud: vi.fn() };
    const playing = new Playing(library, io, 1, new TestTimer());
    onTestFinished(() => playing.flush());
    const [{ latest }] = (await library.menuView()).games;
    await playing.expect(latest);
    const opens = vi.spyOn(library, "openSelected");
    const resume = async () => {
      const loaded = await playing.load(latest.id);
      return loaded.ok ? io.setHud.mock.lastCall[0] : loaded;
    };
    return { root, library, playing, io, latest, opens, type, resume };
  }

  test("shows nothing until Continue, which then opens nothing", async () => {
    const { playing, io, opens, resume } = await relaunch();
    expect(io.setTranscript).not.toHaveBeenCalled();
    expect(io.setHud).not.toHaveBeenCalled();
    expect(await playing.session()).toBeNull();
    expect(await resume()).toMatchObject({ turn: 1, canUndo: true });
    expect(io.setTranscript).toHaveBeenCalledOnce();
    expect(opens).not.toHaveBeenCalled();

    await (await playing.session()).submit({ type: "line", text: "wait" });
    expect(io.setHud.mock.lastCall[0].turn).toBe(2);
  });

  test("gives way to a later turn, played elsewhere", async () => {
    const { type, resume } = await relaunch();
    await type("wait");
    expect(await resume()).toMatchObject({ turn: 2 });
  });

  test("gives way to an edit", async () => {
    const { root, resume } = await relaunch();
    writeFiles(root, {
      "content/manor/rooms.yaml":
        '[{ id: hall, name: "Lobby", description: "New." }]',
    });
    expect(await resume()).toMatchObject({ scene: { place: "Lobby" } });
  });

  test("is not opened once it is deleted", async () => {
    const { library, latest, resume } = await relaunch();
    await (await library.openSelected()).value.store.remove(latest.id);
    expect(await resume()).toMatchObject({ code: "unreadable" });
  });

  test("is not opened for another game", async () => {
    const { library, resume } = await relaunch();
    await library.select((await library.view()).games[1].key);
    expect(await resume()).toMatchObject({ code: "unreadable" });
  });
});

describe("the clock", () => {
  async function settle(scenario) {
    const root = testFolder();
    writeFiles(join(root, "content/both"), lighthouseAndHamlet);
    const { library, playing, timer } = await play(root, scenario);
    onTestFinished(() => playing.flush());
    await playing.setSpeed(2);
    const { store } = (await library.openSelected()).value;
    const tick = async () => (await playing.session()).game.standing().tick;
    return { playing, timer, store, tick };
  }

  test("does not run in a story", async () => {
    expect((await settle(null)).timer.waiting).toBe(0);
  });

  test("a pause autosaves", async () => {
    const { playing, timer, store } = await settle("meadow");
    await playing.flush();
    timer.pass(3000);
    await playing.setSpeed(0);
    expect(timer.waiting).toBe(0);
    await vi.waitUntil(
      async () => (await store.list())[0].summary.turn === 6,
      30_000,
    );
  });

  test("stops for a new or loaded game, but not for a refused one", async () => {
    const { playing, timer, store, tick } = await settle("meadow");
    expect(await playing.load("nothing")).toMatchObject({ ok: false });
    expect(await playing.start("Bo", false, "moon")).toMatchObject({
      ok: false,
    });
    timer.pass(1000);
    expect(await tick()).toBe(40);

    await playing.start("Bo", false, "meadow");
    expect(timer.waiting).toBe(0);
    await playing.setSpeed(1);
    const ada = (await store.list()).find(({ label }) => label === "Ada");
    await playing.load(ada.id);
    expect([await tick(), timer.waiting]).toEqual([40, 0]);
  });

  test("stops at an ending, for good", async () => {
    const { playing, timer } = await settle("feast");
    const session = await playing.session();
    await session.submit(buildHut);
    timer.pass(60_000);
    expect(session.game.hud().ending).toMatchObject({ id: "home" });
    await playing.setSpeed(1);
    expect(timer.waiting).toBe(0);
  });
});
