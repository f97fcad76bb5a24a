import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  lighthouse,
  lighthouseAndHamlet,
} from "../engine/game/saves/test-session.ts";
import { FolderWatch } from "../engine/node/folder-watch.ts";
import { readPack } from "../engine/node/read-pack.ts";
import { writeFiles } from "../engine/node/test-files.ts";
import { testFolder } from "../engine/node/test-folder.ts";
import { plainText } from "../engine/rules/styled-text.ts";
import { Library } from "./library/library.ts";
import { PackReader } from "./library/pack-reader.ts";
import { Shelf } from "./library/shelf.ts";
import { takeUpEdits } from "./live-reload.ts";
import { Playing } from "./playing.ts";
import { TestTimer } from "../engine/game/test-timer.ts";

const until = (check) => vi.waitUntil(check, 30_000);

/** The app without its window, with one game in `games/`, selected. */
async function launch(files = lighthouseAndHamlet) {
  const root = testFolder();
  writeFiles(join(root, "content/manor"), {
    ...lighthouse,
    "game.yaml": '{ id: manor, title: "Manor", start: hall }',
  });
  const data = join(root, "data");
  const folder = writeFiles(join(data, "games/mine"), files);
  const names = [
    "print",
    "setHud",
    "setMap",
    "setQuests",
    "showMap",
    "showQuests",
    "setTranscript",
    "setProblems",
    "setLibrary",
  ];
  const events = Object.fromEntries(names.map((name) => [name, vi.fn()]));
  const read = vi.fn(readPack);
  const changes = [];
  const watch = new FolderWatch(
    () => void changes.push(takeUpEdits(playing, library, events)),
  );
  const follow = vi.fn((folders) => void watch.follow(folders));
  const library = new Library(
    await Shelf.open(join(root, "content"), data),
    new PackReader(read, () => undefined),
    data,
    { shipped: false, follow },
  );
  const timer = new TestTimer();
  const playing = new Playing(library, events, 1, timer);
  onTestFinished(async () => {
    follow.mockImplementation(() => undefined);
    await watch.follow([]);
    await Promise.all(changes);
    await playing.flush();
  });
  await library.add(folder);

  /** Gives what the event carries the next time that it is sent. */
  async function next(name, action) {
    await Promise.all(changes);
    events[name].mockClear();
    action();
    return (await until(() => events[name].mock.lastCall))[0];
  }
  const write = (file, from, to) =>
    writeFiles(folder, { [file]: files[file].replace(from, to) });
  return {
    root,
    folder,
    library,
    playing,
    timer,
    events,
    read,
    follow,
    next,
    write,
    edit: (...change) => next("setProblems", () => write(...change)),
    game: async () => (await playing.session()).game,
    said: () => plainText(events.print.mock.lastCall[0]),
    type: async (text) =>
      (await playing.session()).submit({ type: "line", text }),
    async saves() {
      await playing.flush();
      const cards = await (await library.openSelected()).value.store.list();
      return cards
        .map(({ label, summary }) => `${label} ${summary.place}`)
        .sort();
    },
  };
}

async function play(scenario = null) {
  const app = await launch();
  await app.playing.start("Ada", false, scenario);
  return app;
}

test("an edit keeps the inventory, the transcript, undo and the autosave", async () => {
  const { playing, events, edit, type, said, game, saves } = await play();
  await type("take lamp");
  const before = (await playing.session()).transcript();
  expect(await edit("rooms.yaml", '"Hall"', '"Lobby"')).toEqual([]);
  expect(said()).toContain("Lobby");
  expect((await game()).report().inventory).toEqual(["lamp"]);
  expect((await playing.session()).transcript().slice(0, -1)).toEqual(before);
  expect(events.setTranscript).toHaveBeenCalledOnce();
  expect(await saves()).toEqual(["Ada Lobby"]);
  await type("undo");
  expect((await game()).report().inventory).toEqual([]);
  await type("save here");
  await type("load here");
  expect((await game()).hud().scene.place).toBe("Lobby");
});

test("a broken edit leaves the last good version running until it is mended", async () => {
  const { edit, type, said } = await play();
  expect(
    await edit("rooms.yaml", "north: kitchen", "north: nowhere"),
  ).toMatchObject([{ file: "rooms.yaml", line: 1, severity: "error" }]);
  await type("north");
  expect(said()).toContain("It is warm.");
  expect(await edit("rooms.yaml", "warm", "cold")).toEqual([]);
  expect(said()).toContain("It is cold.");
});

test("play goes on while the pack is read, and an edit made meanwhile is not lost", async () => {
  const { read, write, type, said } = await play();
  read.mockImplementationOnce(async (folder) => {
    const loaded = await readPack(folder);
    write("rooms.yaml", "warm", "freezing");
    await type("north");
    return loaded;
  });
  write("rooms.yaml", "warm", "cold");
  await until(() => said().includes("It is freezing."));
});

test("a settlement keeps its time and speed, also through an edit that does not fit it", async () => {
  const { playing, timer, edit, game } = await play("meadow");
  await playing.setSpeed(2);
  timer.pass(1000);
  await edit("settlement/scenarios.yaml", "The Meadow", "The Lea");
  timer.pass(1000);
  const [problem] = await edit(
    "settlement/scenarios.yaml",
    "id: meadow",
    "id: lea",
  );
  expect(problem).toMatchObject({
    severity: "error",
    message: expect.stringContaining("does not fit the game in progress"),
  });
  timer.pass(1000);
  expect((await game()).standing().tick).toBe(120);
  expect((await game()).hud().scene.place).toBe("The Lea");
});

test("saves stay with a game whose id and title are edited", async () => {
  const { edit, type, saves } = await play();
  await type("save mine");
  await edit("game.yaml", /lighthouse/giu, "beacon");
  await type("north");
  expect(await saves()).toEqual(["Ada Kitchen", "mine Hall"]);
});

test("a copy that becomes another game leaves the original its saves", async () => {
  const { root, folder, library, playing, next, type, saves } = await play();
  await type("save mine");
  const copy = join(root, "copy");
  cpSync(folder, copy, { recursive: true });
  await library.add(copy);
  await playing.start("Bo", false, null);
  await playing.flush();
  await next("setProblems", () =>
    writeFiles(copy, {
      "game.yaml": '{ id: beacon, title: "Beacon", start: hall }',
    }),
  );
  await type("north");
  expect(await saves()).toEqual(["Bo Kitchen"]);
  await library.add(folder);
  expect(await saves()).toEqual(["Ada Hall", "Bo Hall", "mine Hall"]);
});

test("the running game stays selected while its folder is away", async () => {
  const { root, folder, library, next, edit, said } = await play();
  const { selected } = await library.view();
  const away = join(root, "away");
  expect(
    await next("setProblems", () => renameSync(folder, away)),
  ).toMatchObject([{ severity: "error" }]);
  expect((await library.view()).selected).toBe(selected);
  expect(await next("setProblems", () => renameSync(away, folder))).toEqual([]);
  await edit("rooms.yaml", "Salt", "Rust");
  expect(said()).toContain("Rust has eaten");
});

test("pictures get a new address when one changes, and only then", async () => {
  const { folder, next, write } = await launch();
  const addressAfter = async (change) =>
    (await next("setLibrary", change)).games[1].assetBase;
  const drawn = await addressAfter(() => writeFiles(folder, { "a.svg": "1" }));
  expect(await addressAfter(() => write("rooms.yaml", "Salt", "Rust"))).toBe(
    drawn,
  );
  expect(
    await addressAfter(() => writeFiles(folder, { "a.svg": "2" })),
  ).not.toBe(drawn);
});

test("the start menu shows a mended pack, and one put into games/", async () => {
  const { folder, next } = await launch({ ...lighthouse, "rooms.yaml": "[" });
  const mended = await next("setLibrary", () => writeFiles(folder, lighthouse));
  expect(mended.games[1].playable).toBe(true);
  const { games } = await next("setLibrary", () =>
    writeFiles(join(folder, "../new/inner"), lighthouse),
  );
  expect(games.map(({ playable }) => playable)).toEqual([true, true, true]);
});

test("a packaged app does not watch its own games", async () => {
  const { root, library, follow } = await launch();
  await library.select((await library.view()).games[0].key);
  expect(follow).toHaveBeenLastCalledWith([
    { folder: join(root, "data/games"), deep: true },
  ]);
});
