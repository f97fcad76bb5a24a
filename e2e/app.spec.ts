import { once } from "node:events";
import { readdir, rename, rm, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { launchSecond } from "./fixture/second-launch.ts";
import { expect, test } from "./fixture/test.ts";
import { cell } from "./packs/packs.ts";

const picture =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';

function loads(page, address) {
  return page.evaluate(
    (src) =>
      Object.assign(new Image(), { src })
        .decode()
        .then(
          () => true,
          () => false,
        ),
    address,
  );
}

function request(page, ...call) {
  return page.evaluate((call) => window.questhold.request(...call), call);
}

async function selectedGame(page) {
  const { games, selected } = await request(page, "getLibrary");
  return games.find(({ key }) => key === selected);
}

function fetched(page, address) {
  return page.evaluate(async (url) => {
    const response = await fetch(url);
    return response.ok ? response.text() : response.status;
  }, address);
}

test("the page has no Node, network, other pages or permissions", async ({
  questhold,
}) => {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  const { page } = await questhold.launch();

  const seen = await page.evaluate(async (url) => {
    document.head.append(
      Object.assign(document.createElement("script"), {
        text: "window.ran = true",
      }),
    );
    return {
      node: [typeof require, typeof process],
      script: "ran" in window,
      fetch: await fetch(url).then(
        () => true,
        () => false,
      ),
      popup: window.open(url),
      notifications: await Notification.requestPermission(),
    };
  }, address);
  expect(seen).toEqual({
    node: ["undefined", "undefined"],
    script: false,
    fetch: false,
    popup: null,
    notifications: "denied",
  });
  expect(await loads(page, address)).toBe(false);

  // The session refuses too, where no content policy applies.
  expect(
    await questhold.electron.evaluate(
      ({ net }, url) => net.fetch(url).catch(String),
      address,
    ),
  ).toContain("ERR_BLOCKED_BY_CLIENT");

  const stayed = await questhold.electron.evaluate(
    async ({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const asked = new Promise((resolve) =>
        webContents.once("will-frame-navigate", resolve),
      );
      await webContents.executeJavaScript(`location.href = "${url}"`);
      return (await asked).defaultPrevented;
    },
    address,
  );
  expect(stayed).toBe(true);
  expect(heard).toEqual([]);
  server.close();
  questhold.errors.length = 0;
});

test("a request of the wrong shape, or from another window, is rejected", async ({
  questhold,
}) => {
  const { page } = await questhold.launch();
  await expect(request(page, "newGame", 7)).rejects.toThrow(
    "newGame does not take these arguments",
  );
  const answer = await questhold.electron.evaluate(
    async ({ app, BrowserWindow }) => {
      const preload = `${app.getAppPath()}/dist/preload.cjs`;
      const other = new BrowserWindow({
        show: false,
        webPreferences: { preload },
      });
      await other.loadURL("about:blank");
      return other.webContents.executeJavaScript(
        'questhold.request("getSettings").catch(String)',
      );
    },
  );
  expect(answer).toContain("Only the app's own page");
});

test("pictures come only from inside the pack", async ({ questhold }) => {
  const pack = await questhold.writePack(
    "pack",
    cell({ "in #1.svg": picture }),
  );
  await writeFile(join(questhold.folder, "out.svg"), picture);
  await symlink(join(questhold.folder, "out.svg"), join(pack, "link.svg"));
  const { page } = await questhold.launch({ pack });
  const { assetBase } = await selectedGame(page);
  expect(await loads(page, `${assetBase}in%20%231.svg`)).toBe(true);
  expect(await loads(page, `${assetBase}link.svg`)).toBe(false);
  expect(await loads(page, `${assetBase}..%2Fout.svg`)).toBe(false);
  questhold.errors.length = 0;
});

test("the page can fetch a pack's images, and not its YAML", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("pack", cell({ "a.svg": picture }));
  const { page } = await questhold.launch({ pack });
  const { assetBase } = await selectedGame(page);
  expect(await fetched(page, `${assetBase}a.svg`)).toBe(picture);
  expect(await fetched(page, `${assetBase}game.yaml`)).toBe(404);
  questhold.errors.length = 0;
});

test("ticks can be stepped only with --test-hooks", async ({ questhold }) => {
  for (const [testHooks, code] of [
    [false, "noTestHooks"],
    [true, "noSettlement"],
  ]) {
    const { page } = await questhold.launch({ testHooks });
    expect(await request(page, "stepTicks", 1)).toMatchObject({ code });
  }
});

test("an edit reaches the running game, and a redrawn picture gets a new address", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("pack", cell({ "a.svg": picture }));
  const { page, game } = await questhold.play({ pack });
  const before = await selectedGame(page);
  await page.evaluate(
    (key) =>
      window.questhold.on("setLibrary", ({ games }) => {
        window.assetBase = games.find((card) => card.key === key).assetBase;
      }),
    before.key,
  );
  await questhold.writePack("pack", {
    "rooms.yaml": [{ id: "cell", name: "Cell", description: "Five walls." }],
    "a.svg": picture.replace("8", "9"),
  });
  await expect(game.story).toContainText("Five walls.");
  await page.waitForFunction(
    (old) => (window.assetBase ?? old) !== old,
    before.assetBase,
  );
  const assetBase = await page.evaluate(() => window.assetBase);
  expect(await fetched(page, `${assetBase}a.svg`)).toContain('width="9"');
});

test("a pack's YAML is handed to the system, and its script is only shown", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("pack", cell({ "run.sh": "" }));
  const { page } = await questhold.launch({ pack });
  const calls = await questhold.electron.evaluateHandle(({ shell }) => {
    const calls = [];
    shell.openPath = async (path) => {
      calls.push(["open", path]);
      return "";
    };
    shell.showItemInFolder = (path) => calls.push(["show", path]);
    return calls;
  });
  const { key } = await selectedGame(page);
  await request(page, "openPackFile", key, "rooms.yaml");
  await request(page, "openPackFile", key, "run.sh");
  expect(await calls.jsonValue()).toEqual([
    ["open", join(pack, "rooms.yaml")],
    ["show", join(pack, "run.sh")],
  ]);
});

test("a second launch hands its pack to the first, and ends", async ({
  questhold,
}) => {
  const { menu } = await questhold.launch();
  const pack = await questhold.writePack("pack", cell());
  expect(await launchSecond(questhold, `--pack=${pack}`)).toBe(0);
  await expect(menu.title).toHaveText("The Cell");
  expect(questhold.electron.windows()).toHaveLength(1);
});

test("closing the window saves a turn that was only just taken", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("pack", cell());
  const { page } = await questhold.play({ pack });
  await questhold.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    const send = window.webContents.send.bind(window.webContents);
    window.webContents.send = (name, ...payload) => {
      send(name, ...payload);
      if (name === "print") setImmediate(() => window.close());
    };
  });
  await questhold.quitBy(() =>
    request(page, "submit", { type: "line", text: "examine me" }),
  );
  const { menu, game } = await questhold.launch();
  await menu.resume();
  await expect(game.story).toContainText("examine me");
});

test("the latest save is loaded while the start menu is on show", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("pack", cell());
  const first = await questhold.play({ pack });
  await first.game.type("examine me");
  await questhold.quitBy(() => request(first.page, "quit"));

  const { page, menu, game } = await questhold.launch();
  await expect(menu.title).toBeVisible();
  await questhold.electron.evaluate(() => new Promise(setImmediate));
  // It takes its turn after the load.
  await request(page, "getTranscript");
  const saves = join(questhold.userData, "saves");
  const [folder] = await readdir(saves);
  await rm(join(saves, folder, "history"), { recursive: true });
  await menu.resume();
  await expect(game.story).toContainText("examine me");
});

test("the window asks before it closes with progress unsaved", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("pack", cell());
  const { page, game } = await questhold.play({ pack });
  await request(page, "listSlots");
  const saves = join(questhold.userData, "saves");
  await rename(saves, `${saves}.aside`);
  await writeFile(saves, "");
  await game.type("wait");
  const question = await questhold.electron.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_window, { detail }) => {
          dialog.showMessageBox = async () => ({ response: 1 });
          resolve(detail);
          return { response: 0 };
        };
        BrowserWindow.getAllWindows()[0].close();
      }),
  );
  expect(question).toContain("failed: not a directory");
  await game.type("look");
  await expect(game.lastReply).toContainText("Four walls.");
});

test("the window's background follows the theme", async ({ questhold }) => {
  const { page } = await questhold.launch();
  for (const [theme, colour] of Object.entries({
    dark: "#16181E",
    light: "#F9F4E8",
    contrast: "#000000",
  })) {
    await request(page, "changeSettings", { theme });
    expect(
      await questhold.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].getBackgroundColor(),
      ),
    ).toBe(colour);
  }
});

test("the runtime takes the bytecode that the build made", async ({
  questhold,
}) => {
  await questhold.launch();
  const isRejected = await questhold.electron.evaluate(({ app }) => {
    const { readFileSync } = process.getBuiltinModule("node:fs");
    const { Script } = process.getBuiltinModule("node:vm");
    const file = `${app.getAppPath()}/dist/main-app.js`;
    const cachedData = readFileSync(`${file}.bytecode`);
    return new Script(readFileSync(file, "latin1"), { cachedData })
      .cachedDataRejected;
  });
  expect(isRejected).toBe(false);
});
