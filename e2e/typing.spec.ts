import { expect, test } from "./fixture/test.ts";
import { inn } from "./packs/packs.ts";

test("confirming a composition with Enter sends no command", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  const before = await game.replies.count();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Input.imeSetComposition", {
    text: "みる",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await devTools.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await page.keyboard.insertText("見る");
  await game.answered();
  await expect(game.command).toHaveValue("見る");
  await expect(game.replies).toHaveCount(before);

  await page.keyboard.press("Enter");
  await expect(game.lastReply).toContainText("見る");
});

test("lines typed without a pause all arrive, in order", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  const lines = [
    "take lantern",
    "save one",
    "north",
    "map",
    "in",
    "quests",
    "out",
    "save two",
    "south",
  ];
  await page.keyboard.type(`${lines.join("\n")}\n`);
  await expect(game.replies.locator("> :first-child")).toContainText(lines);
  await expect(game.status).toContainText("Taproom");
  await expect(game.status).toContainText("Turn 5");
});

test("a line that is sent leaves the field, also when its reply is slow", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  await questhold.electron.evaluate(({ ipcMain }) => {
    ipcMain.removeHandler("submit");
    ipcMain.handle("submit", () => new Promise(() => undefined));
  });
  await page.keyboard.type("look\n");
  await expect(game.command).toHaveValue("");
  await page.keyboard.type("wait\n");
  await page.keyboard.insertText("north");
  await expect(game.command).toHaveValue("north");
  await expect(page.getByText("Thinking…")).toBeVisible();
});

test("a line begun while a save loads is kept", async ({ questhold }) => {
  const { page, game } = await questhold.play({ pack: inn });
  await page.keyboard.type("save dry\nup\nload dry\nnor");
  await expect(game.lastReply).toHaveText("Loaded “dry”.");
  await page.keyboard.type("th\n");
  await expect(game.status).toContainText("Yard");
});

test("Tab finishes a word, and then moves on", async ({ questhold }) => {
  const { page, game } = await questhold.play({ pack: inn });
  const completions = page
    .getByRole("group", { name: "Completions" })
    .getByRole("button");
  await page.keyboard.type("take lant");
  await expect(completions).toHaveText([/lantern/]);
  await page.keyboard.press("Tab");
  await expect(game.command).toHaveValue(/^take lantern ?$/);
  await expect(game.command).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(game.exits.getByRole("button", { name: "north" })).toBeFocused();

  await game.command.fill("examine bas");
  await completions.filter({ hasText: "basket" }).click();
  await expect(game.command).toHaveValue(/^examine basket ?$/);
  await expect(game.command).toBeFocused();
});

test("Up and Down bring back earlier lines, and the unfinished one", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  await game.type("look", "wait");
  await page.keyboard.type("ta");
  for (const [key, line] of [
    ["ArrowUp", "wait"],
    ["ArrowUp", "look"],
    ["ArrowDown", "wait"],
    ["ArrowDown", "ta"],
    ["Escape", ""],
  ]) {
    await page.keyboard.press(key);
    await expect(game.command).toHaveValue(line);
  }
});

test("map and quests move the focus to their panes, and typing brings it back", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  await game.type("map");
  await expect(game.map).toBeFocused();
  await page.keyboard.type("quests\n");
  await expect(game.quests.region).toBeFocused();
  await page.keyboard.type("north\n");
  await expect(game.status).toContainText("Yard");
});

test("the tutorial's instruction stays in view until it is skipped", async ({
  questhold,
}) => {
  const { game } = await questhold.play();
  await expect(game.tutorial).toContainText("look");
  await game.click(game.tutorial.getByRole("button", { name: "Skip" }));
  await expect(game.lastReply).toContainText("Tutorial skipped.");
  await expect(game.tutorial).toBeHidden();
});
