import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./fixture/test.ts";
import { playTown } from "./fixture/valley.ts";
import { cell } from "./packs/packs.ts";

/** Resolves when the next page has loaded. */
function crash(questhold) {
  return questhold.electron.evaluate(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    return new Promise((resolve) => {
      webContents.once("did-finish-load", () => resolve());
      webContents.forcefullyCrashRenderer();
    });
  });
}

/** Playwright gives up on a page that has crashed, so the new one is reached through the main process. */
function inPage(questhold, script) {
  return questhold.electron.evaluate(
    ({ BrowserWindow }, script) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
    script,
  );
}

function textOf(questhold, selector) {
  return expect.poll(() =>
    inPage(questhold, `document.querySelector('${selector}')?.textContent`),
  );
}

test("the native menu offers what can be done, and opens it", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("pack", cell());
  const { page, menu } = await questhold.launch({ pack });
  const items = await questhold.electron.evaluateHandle(({ Menu }) =>
    Menu.getApplicationMenu(),
  );
  const choose = (id) =>
    items.evaluate((items, id) => items.getMenuItemById(id).click(), id);
  const canSave = expect.poll(() =>
    items.evaluate((items) => items.getMenuItemById("save").enabled),
  );
  await canSave.toBe(false);
  await menu.startNewGame();
  await canSave.toBe(true);
  for (const [id, name] of Object.entries({
    restart: "New game",
    save: "Save",
    load: "Load",
    games: "Games",
    settings: "Settings",
  })) {
    await choose(id);
    await expect(page.getByRole("dialog", { name })).toBeVisible();
  }

  const opened = await questhold.overhearOpening();
  await choose("credits");
  await choose("logs");
  await expect.poll(opened).toHaveLength(2);
  const [credits, logs] = await opened();
  expect(await readFile(credits, "utf8")).toContain("SIL Open Font License");
  expect(await readFile(credits, "utf8")).toContain("chokidar - ");
  expect(logs).toBe(join(questhold.userData, "logs"));
});

test("the window opens where it was, or else on a display", async ({
  questhold,
}) => {
  const frame = () =>
    questhold.electron.evaluateHandle(
      ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0],
    );
  const boundsNow = async () =>
    (await frame()).evaluate((window) => window.getNormalBounds());
  const bounds = { x: 90, y: 70, width: 800, height: 600 };
  await questhold.launch();
  await (await frame()).evaluate((window, to) => window.setBounds(to), bounds);
  await expect.poll(boundsNow).toEqual(bounds);
  await questhold.launch();
  expect(await boundsNow()).toEqual(bounds);

  await questhold.close();
  await writeFile(
    join(questhold.userData, "window.json"),
    JSON.stringify({ bounds: { ...bounds, x: -30_000 } }),
  );
  await questhold.launch();
  const left = await questhold.electron.evaluate(({ screen }) =>
    Math.min(...screen.getAllDisplays().map(({ workArea }) => workArea.x)),
  );
  expect(await boundsNow()).toMatchObject({ x: left, width: 800 });
});

test("a crashed page comes back in the story, is logged, and is not reloaded without end", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("pack", cell());
  const { game } = await questhold.play({ pack });
  await game.type("examine me");
  const questions = await questhold.electron.evaluateHandle(({ dialog }) => {
    const asked = [];
    dialog.showMessageBox = async (_window, { message }) => {
      asked.push(message);
      return { response: 0 };
    };
    return asked;
  });

  await crash(questhold);
  await textOf(questhold, "[role=log]").toContain("examine me");
  await inPage(
    questhold,
    'questhold.request("submit", { type: "line", text: "inventory" })',
  );
  await crash(questhold);
  await textOf(questhold, "[role=log]").toMatch(/examine me.*inventory/su);
  expect(await questions.jsonValue()).toEqual([]);

  await crash(questhold);
  expect(await questions.jsonValue()).toEqual(["The window keeps crashing."]);
  await textOf(questhold, "nav").toContain("Continue");

  await questhold.electron.evaluate(() => {
    void Promise.reject(new Error("Nobody waits for this."));
  });
  await expect
    .poll(() =>
      readFile(join(questhold.userData, "logs", "questhold.log"), "utf8"),
    )
    .toMatch(/Questhold \d.*page's process ended.*Nobody waits for this/su);
});

test("a crashed page comes back in the settlement, paused", async ({
  questhold,
}) => {
  const { town } = await playTown(questhold);
  await town.step(65);
  await expect(town.time).toContainText("1:");
  const time = await town.time.textContent();
  await crash(questhold);
  await textOf(questhold, "[role=timer]").toBe(time);
  await textOf(
    questhold,
    "[aria-label=Pause][aria-pressed=true]",
  ).toBeDefined();
});
