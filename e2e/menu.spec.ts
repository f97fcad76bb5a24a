import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./fixture/test.ts";
import { inn } from "./packs/packs.ts";

test("the names that scripts rely on each find one element", async ({
  questhold,
}) => {
  const { page } = await questhold.launch({ pack: inn });
  const expectOne = async (role, ...names) => {
    for (const name of names) {
      await expect(
        page.getByRole(role, { name }),
        `${role} ${name}`,
      ).toHaveCount(1);
    }
  };
  await expectOne("button", "New game", "Continue", "Load", "Settings");
  await page.getByRole("button", { name: "New game" }).click();
  await expectOne("button", "New game");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue(
    "Robin",
  );
  await page.keyboard.press("Enter");

  await expectOne("textbox", "Command");
  await expectOne("log", "Story");
  await expectOne("region", "Status", "Map", "Quests");
  await page.keyboard.type("pull bell\n");
  await expectOne("button", "New game", "Load", "Settings");
  await expectOne("region", "Status", "Map", "Quests");
  await page.keyboard.press("Escape");
  await expectOne("button", "New game", "Continue", "Load", "Settings");
});

test("the menu leads back into the running game, and saves it under a name", async ({
  questhold,
}) => {
  const { page, menu, game } = await questhold.play({ pack: inn });
  await game.type("north", "menu");
  await expect(menu.entry("Continue")).toHaveAccessibleDescription(
    "Robin · Yard · Turn 1",
  );
  await menu.resume();
  await page.keyboard.press("Escape");
  await menu.open("Save");
  await expect(page.getByRole("textbox", { name: "Save as" })).toBeFocused();
  await page.keyboard.type("In the rain\n");
  await expect(game.lastReply).toHaveText("Saved as “In the rain”.");
  await expect(game.command).toBeFocused();

  await game.type("south", "save");
  await page.getByRole("textbox", { name: "Save as" }).fill("in the RAIN");
  await expect(menu.dialog).toContainText("will be replaced");
  await page.keyboard.press("Escape");
  await expect(game.command).toBeFocused();

  await game.type("load");
  await menu.dialog.getByRole("button", { name: "In the rain" }).click();
  await expect(game.status).toContainText("Yard");
  await game.tool("Menu");
  await questhold.quitBy(() => menu.open("Quit"));
});

test("damaged saves are marked, and a previous version is offered", async ({
  questhold,
}) => {
  const first = await questhold.play({ pack: inn });
  await first.game.type("north", "save twice", "in", "save twice", "save once");
  await questhold.close();
  const files = await readdir(join(questhold.userData, "saves"), {
    recursive: true,
  });
  for (const file of files.filter((name) =>
    /slots.(?!auto-).*\.json$/.test(name),
  )) {
    await writeFile(join(questhold.userData, "saves", file), Buffer.alloc(200));
  }

  const { menu, game } = await questhold.launch();
  await menu.open("Load");
  await expect(
    menu.dialog.getByRole("button", { disabled: true }),
  ).toContainText("The file has been kept.");
  const twice = menu.dialog.getByRole("button", { name: "twice" });
  await expect(twice).toContainText("Its previous version will open.");
  await twice.click();
  await expect(game.status).toContainText("Yard");
});

test("settings take effect at once, and are remembered", async ({
  questhold,
}) => {
  const { menu } = await questhold.launch();
  await menu.open("Settings");
  await menu.dialog.getByRole("radio", { name: "High contrast" }).check();
  await expect(menu.dialog).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await menu.dialog.getByRole("radio", { name: "Plain" }).check();
  await menu.dialog.getByRole("button", { name: "Larger text" }).click();
  await menu.dialog.getByRole("switch", { name: "Tutorial" }).uncheck();
  await menu.closeDialog();
  await expect(menu.entry("Settings")).toBeFocused();

  const { page, game } = await questhold.play();
  await expect(game.tutorial).toBeHidden();
  await expect(game.story).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(game.story).toHaveCSS("font-family", /^"Inter/);
  await expect(page.locator("html")).toHaveCSS("font-size", "17.6px");
  await questhold.resize(1920, 1080);
  await expect(page.locator("html")).toHaveCSS("font-size", "22.55px");
});

test("the panes are resized by mouse and keyboard, and remembered", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  await page.getByRole("separator", { name: "Width" }).hover();
  await page.mouse.down();
  await page.mouse.move(640, 300);
  await page.mouse.up();
  expect((await game.map.boundingBox()).width).toBeCloseTo(640, -1);

  const before = await game.quests.region.boundingBox();
  await page.getByRole("separator", { name: "Height" }).press("ArrowUp");
  const after = await game.quests.region.boundingBox();
  expect(after.height).toBeGreaterThan(before.height);

  const next = await questhold.play();
  expect(await next.game.quests.region.boundingBox()).toEqual(after);
});

test("a sheet opened straight after Esc is not closed by the one before", async ({
  questhold,
}) => {
  const { page, menu, game } = await questhold.play({ pack: inn });
  await game.type("save");
  await expect(menu.dialog).toBeVisible();
  await page.evaluate(async () => {
    document.querySelector("dialog[open]").requestClose();
    await Promise.resolve();
    document.querySelector('button[aria-label="Settings"]').click();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });
  await expect(menu.dialog).toHaveAccessibleName("Settings");
});
