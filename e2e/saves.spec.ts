import { readdir, readFile, rm, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { violationsOn } from "./fixture/axe.ts";
import { launchSecond } from "./fixture/second-launch.ts";
import { expect, test } from "./fixture/test.ts";
import { playTown } from "./fixture/valley.ts";
import { cell, inn } from "./packs/packs.ts";

async function slotFiles({ userData }) {
  const saves = join(userData, "saves");
  return (await readdir(saves, { recursive: true }))
    .filter((name) => /slots.(auto|save)-.*\.json$/.test(name))
    .map((name) => join(saves, name));
}

/** Listing the slots waits for the autosave. */
function autosaved(page) {
  return page.evaluate(() => window.questhold.request("listSlots"));
}

function loadScreen({ dialog }) {
  const rows = dialog
    .getByRole("list", { name: "Saves", exact: true })
    .locator("> li");
  return {
    rows,
    button: (name) => dialog.getByRole("button", { name }),
    tool: (label, name) =>
      rows
        .filter({ hasText: label })
        .getByRole("button", { name, exact: true }),
    earlier: dialog
      .getByRole("list", { name: "Earlier autosaves" })
      .getByRole("button", { name: "·" }),
  };
}

test("saves are renamed, exported, deleted, imported and gone back to by keyboard", async ({
  questhold,
}) => {
  const { page, menu, game } = await questhold.play({ pack: inn });
  const { rows, button, tool, earlier } = loadScreen(menu);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await autosaved(page);
  await game.type("north", "save rain", "in", "save bark", "load");
  await expect(button("Autosave")).toBeFocused();
  await press("End");
  await expect(button("rain")).toBeFocused();

  await press("Tab", "Enter");
  await page.keyboard.type("BARK\n");
  await expect(menu.dialog.getByRole("alert")).toHaveText(
    "There is already a save called “bark”.",
  );
  expect(await violationsOn(page)).toEqual([]);
  await press("ControlOrMeta+a");
  await page.keyboard.type("drizzle\n");
  await expect(tool("drizzle", "Rename")).toBeFocused();

  const file = join(questhold.folder, "out.qhsave");
  await questhold.answerFileDialogs(file);
  await press("Tab", "Enter");
  await expect(menu.dialog).toContainText(`Exported to ${file}`);

  await press("Tab", "Enter");
  await expect(button("Cancel")).toBeFocused();
  await press("Escape");
  await expect(tool("drizzle", "Delete")).toBeFocused();
  await press("Enter");
  await tool("Autosave", "Earlier").click();
  await expect(earlier.first()).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  await button("Delete for good").press("Enter");
  await expect(rows).toHaveCount(2);
  await expect(button("bark")).toBeFocused();

  await button("Import").press("Enter");
  await expect(button("drizzle")).toBeFocused();
  await truncate(file, 100);
  await button("Import").press("Enter");
  await expect(menu.dialog).toContainText("was not imported. It is damaged");

  await earlier.last().press("Enter");
  await expect(game.lastReply).toContainText("Loaded the autosave");
  await game.type("look", "load drizzle", "undo");
  await expect(game.status).toContainText("Taproom");
  await game.type("load");
  await expect(button(/Autosave.*Woodshed/)).toBeVisible();
});

test("a settlement's autosaves show a time, and going back keeps the later town", async ({
  questhold,
}) => {
  const { page, town, menu } = await playTown(questhold);
  const { button, earlier, rows } = loadScreen(menu);
  const openLoad = async () => {
    await town.tool("Menu");
    await menu.open("Load");
  };
  await autosaved(page);
  await town.stepTicks(1200);
  await openLoad();
  await expect(button("Autosave")).toContainText(/· 1:\d\d/);
  await button("Earlier").click();
  await expect(earlier.last()).toContainText(/· 0:\d\d/);
  await earlier.last().click();
  await expect(menu.dialog).toBeHidden();
  await town.step(1);
  await openLoad();
  await expect(rows).toHaveText([/· 0:\d\d/, /· 1:\d\d/]);
});

test("a thousand slots are shown a page at a time, and searched", async ({
  questhold,
}) => {
  const { page, menu, game } = await questhold.play({ pack: inn });
  const { rows, button } = loadScreen(menu);
  await game.type("north", "save first");
  await autosaved(page);
  const file = (await slotFiles(questhold)).find((name) =>
    /save-[^\\/]*$/.test(name),
  );
  const save = JSON.parse(await readFile(file, "utf8"));
  for (let number = 1; number <= 1000; number++) {
    const copy = { ...save, label: `copy ${number}`, savedAt: number };
    await writeFile(`${file}${number}.json`, JSON.stringify(copy));
  }
  await game.type("south", "load");
  await expect(rows).toHaveCount(50);
  await button("Show older (952)").click();
  await expect(rows).toHaveCount(100);
  await expect(button("copy 952")).toBeFocused();
  await page.getByRole("searchbox", { name: "Find a save" }).fill("COPY 123");
  await expect(rows).toHaveCount(1);
  await button("copy 123").click();
  await expect(game.status).toContainText("Yard");
});

test("a save from before an edit brings back its map, and says what no longer exists", async ({
  questhold,
}) => {
  const names = ["cell", "stair", "well", "gate", "road"];
  const rooms = names.map((id, index) => ({
    id,
    name: id,
    description: "Stone.",
    exits: { north: names[index + 1], south: names[index - 1] },
  }));
  const items = [{ id: "spoon", name: "spoon", location: "cell" }];
  const pack = await questhold.writePack(
    "pack",
    cell({ "rooms.yaml": rooms, "items.yaml": items }),
  );
  const drawn = async ({ map }) => {
    await map.getByRole("button", { name: "Fit the floor" }).click();
    const buttons = map.getByRole("button").filter({ hasText: /./ });
    await expect(buttons).toHaveCount(5);
    return (await buttons.allTextContents()).sort();
  };
  const first = await questhold.play({ pack });
  await first.game.type("take spoon", "n", "n", "n", "n", "save far");
  const before = await drawn(first.game);
  await questhold.close();
  await rm(join(pack, "items.yaml"));

  const { menu, game } = await questhold.launch();
  await menu.load("far");
  await expect(game.story).toContainText(/These no longer exist: .*spoon/);
  await expect(game.map.locator("[aria-current]")).toHaveText("road");
  expect(await drawn(game)).toEqual(before);
});

test("quitting keeps a conversation and an ending, and a cut autosave is kept", async ({
  questhold,
}) => {
  const first = await questhold.play({ pack: inn });
  await first.game.type("talk to landlady");
  const choices = await first.game.choices.allTextContents();
  expect(choices).toHaveLength(3);

  const second = await questhold.launch();
  await second.menu.resume();
  await expect(second.game.choices).toHaveText(choices);
  await second.game.type("2");

  const third = await questhold.launch();
  await third.menu.open("Continue");
  await expect(
    third.game.ending.getByRole("button", { name: "New game" }),
  ).toBeVisible();
  await questhold.close();

  const [autosave] = await slotFiles(questhold);
  await truncate(autosave, 100);
  const cut = await readFile(autosave);
  const { menu, game } = await questhold.launch();
  await menu.open("Load");
  await expect(menu.dialog).toContainText("The file is damaged.");
  await menu.closeDialog();
  await menu.startNewGame();
  await game.type("north");
  await questhold.close();
  expect(await readFile(autosave)).toEqual(cut);
});

test("starting the app twice leaves one window, and empties no file", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  await game.type("north", "save mine");
  await autosaved(page);
  const contents = async () =>
    Promise.all(
      (await slotFiles(questhold)).map((file) => readFile(file, "utf8")),
    );
  const before = await contents();
  expect(await launchSecond(questhold)).toBe(0);
  expect(questhold.electron.windows()).toHaveLength(1);
  expect(before).toHaveLength(2);
  expect(await contents()).toEqual(before);
});
