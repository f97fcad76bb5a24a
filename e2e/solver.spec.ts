import { violationsOn } from "./fixture/axe.ts";
import { Draft } from "./fixture/draft.ts";
import { expect, test } from "./fixture/test.ts";
import { cell } from "./packs/packs.ts";

/** Going down without the key is a dead end. */
const chute = cell({
  "rooms.yaml": `- { id: cell, name: Cell, exits: { down: yard } }
- { id: yard, name: Yard, exits: { north: { to: road, when: { hasItem: key } } } }
- { id: road, name: Road }`,
  "items.yaml": "{ id: key, name: brass key, location: cell }",
  "endings.yaml":
    "{ id: free, win: true, text: Free., when: { inRoom: road } }",
});
const solving = { timeout: 30_000 };

test("a player is warned of a dead end, goes back, and wins by hints", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({
    pack: await questhold.writePack("chute", chute),
    settings: { deadEndWarning: true },
  });
  await game.type("down", "wait");
  await expect(game.offer).toHaveText("undo dead end", solving);
  expect(await violationsOn(page)).toEqual([]);
  await game.click(game.offer);
  await expect(game.status).toContainText("Cell");

  await game.actions.getByRole("button", { name: "Hint" }).click();
  await expect(game.lastReply).toContainText("right here", solving);
  await questhold.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().getMenuItemById("hint").click(),
  );
  await expect(game.lastReply).toContainText("the brass key");
  for (let step = 0; step < 3; step++) {
    expect(await game.hint()).not.toBeNull();
    await game.click(game.offer);
  }
  await expect(game.ending).toBeVisible();
});

test("an ending is counted as found without reading the library again", async ({
  questhold,
}) => {
  const { game } = await questhold.play({
    pack: await questhold.writePack("chute", chute),
  });
  await questhold.electron.evaluate(({ ipcMain }) =>
    ipcMain.removeHandler("getLibrary"),
  );
  await game.type("take key", "down", "north");
  await expect(game.ending).toContainText(/Endings\s*1 of 1/);
});

test("an author plays into a dead end, mends it, and sees the puzzles", async ({
  questhold,
}) => {
  const draft = new Draft(await questhold.writePack("chute", chute));
  const { page, menu, game, workshop } = await questhold.play({
    pack: draft.folder,
  });
  await game.type("take key");
  await workshop.button.click();
  await expect(workshop.verdict).toContainText(/but has \d/u, solving);
  await workshop.play(/brass key/u);
  await expect(game.status).toContainText("Yard");
  await expect(game.carrying).not.toContainText("key");
  expect(await violationsOn(page)).toEqual([]);

  await draft.replace("rooms.yaml", "{ north:", "{ up: cell, north:");
  await expect(workshop.verdict).toContainText("has no dead end", solving);
  await workshop.showPuzzles();
  await workshop.puzzles.first().focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(":focus")).toHaveAccessibleDescription(
    /^Needs 1 “take/u,
  );
  expect(await violationsOn(page)).toEqual([]);
  await menu.closeDialog();

  await workshop.play("free");
  await expect(game.ending).toBeVisible();
  const slots = await page.evaluate(() =>
    window.questhold.request("listSlots"),
  );
  expect(slots.map(({ summary }) => summary.place).sort()).toEqual([
    "Cell",
    "Road",
    "Yard",
  ]);
});
