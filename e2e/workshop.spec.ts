import type { Locator } from "@playwright/test";
import { execFile } from "node:child_process";
import { realpath } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { atRest } from "./fixture/at-rest.ts";
import { violationsOn } from "./fixture/axe.ts";
import { Draft } from "./fixture/draft.ts";
import { expect, test } from "./fixture/test.ts";
import { playTown } from "./fixture/valley.ts";
import { cell, inn, valley } from "./packs/packs.ts";

async function topOf(element: Locator) {
  return element.evaluate((found) => found.getBoundingClientRect().top);
}

test("an edit shows at once, and a broken one leaves the game playing", async ({
  questhold,
}) => {
  const { page, menu, game, workshop } = await questhold.play();
  await expect(workshop.button).toHaveCount(0);
  const opened = await questhold.overhearOpening();
  const draft = await Draft.copyOf(questhold, inn);
  // Long enough to take more lines when the pane narrows the story.
  await draft.replace("rooms.yaml", "Wet coats", "Wet coats, ".repeat(50));
  await questhold.drop(draft.folder);
  await expect(menu.title).toHaveText("The Ferry Inn");
  await menu.startNewGame();
  await game.type("take lantern", "accept firewood", "look", "look", "north");
  await game.type("take oak log", "south", "look", "look", "north");
  const picture = page.getByRole("img", { name: "Yard", exact: true });
  const address = await picture.getAttribute("src");

  await game.command.fill("take as");
  await draft.replace("rooms.yaml", '"Taproom"', '"Snug"');
  await expect(game.map).toContainText("Snug");
  await draft.replace("yard at night.svg", "<svg", '<svg id="new"');
  await expect(picture).not.toHaveAttribute("src", address);
  await expect(game.command).toHaveValue("take as");
  await expect(game.carrying).toContainText("lantern");
  await expect(game.quests.entry("Firewood")).toContainText(/1\s*\/\s*2/);
  await expect(workshop.region).toBeHidden();

  const reply = game.replies.nth(4);
  await reply.evaluate((element) => element.scrollIntoView());
  await expect(game.more).toBeVisible();
  const top = await topOf(reply);
  const drift = async () => Math.abs((await topOf(reply)) - top);
  await draft.replace("rooms.yaml", "in: shed", "in: shedd");
  await expect(workshop.problems).toContainText([
    'rooms.yaml:13:9: error: There is no room "shedd".',
  ]);
  await expect(workshop.problems).toContainText(["in: shedd"]);
  await expect(workshop.problems.locator("mark")).toHaveText("shedd");
  await expect(workshop.status).toContainText("last good version");
  await expect(game.command).toBeFocused();
  await expect(game.command).toHaveValue("take as");
  await atRest(page);
  await expect.poll(drift).toBeLessThan(2);
  expect(await violationsOn(page)).toEqual([]);

  await game.type("in");
  await expect(game.lastReply).toContainText("It smells of bark.");
  await workshop.problems.getByRole("button", { name: "Open file" }).click();
  await expect
    .poll(opened)
    .toEqual([await realpath(join(draft.folder, "rooms.yaml"))]);
  await draft.replace("rooms.yaml", "bark", "resin");
  await draft.replace("rooms.yaml", "in: shedd", "in: shed");
  await expect(workshop.status).toContainText("Reloaded");
  await expect(workshop.problems).toHaveCount(0);
  await game.type("look");
  await expect(game.lastReply).toContainText("It smells of resin.");
  await expect(game.story).toContainText("It smells of bark.");
});

test("a settlement's edit keeps the town, the view and the pause", async ({
  questhold,
}) => {
  const draft = await Draft.copyOf(questhold, valley);
  const { page, town, workshop } = await playTown(questhold, {
    pack: draft.folder,
    settings: { tutorial: false },
  });
  await town.plan("House");
  await town.clickTile({ x: 24, y: 26 });
  await town.step(5);
  await town.clickTile({ x: 19, y: 27 });
  await town.press("Equal");
  await town.press("Control+e");
  await workshop.filter.pressSequentially("a roof");
  await expect(workshop.row("roofs").getByRole("combobox")).toHaveValue(
    "active",
  );
  const before = await town.views.now();
  expect(before.buildings.map(({ kind }) => kind)).toContain("house");
  const lens = await town.lens();
  const wood = town.status.getByRole("listitem").first().locator("img");
  const picture = () => wood.evaluate((image) => image.naturalWidth);

  await draft.replace("settlement/buildings.yaml", '"Hall"', '"Moot"');
  await expect(town.selection).toContainText("Moot");
  await questhold.writePack("valley", {
    "settlement/sprites/resources/wood.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
  });
  await expect.poll(picture).toBe(7);
  expect(await town.views.now()).toEqual(before);
  expect(await town.lens()).toEqual(lens);
  await expect(town.speed("Pause")).toHaveAttribute("aria-pressed", "true");
  await expect(workshop.filter).toBeFocused();

  await workshop.row("roofs").getByRole("combobox").selectOption("done");
  await expect(town.status).not.toContainText("woodcutter");
  expect(await violationsOn(page)).toEqual([]);
});

test("the state is edited, and the trace says why an exit is shut", async ({
  questhold,
}) => {
  const when = [{ flag: "oiled" }, { hasItem: "key" }];
  const halls = Array.from({ length: 200 }, (_, index) => ({
    id: `hall_${index}`,
    name: `Hall ${index}`,
    exits: { down: "cell", up: `hall_${(index + 1) % 200}` },
  }));
  const files = {
    "rooms.yaml": [
      { id: "cell", name: "Cell", exits: { up: { to: "hall_0", when } } },
      ...halls,
    ],
    "items.yaml": [{ id: "key", name: "key", location: "hall_150" }],
    "triggers.yaml": [
      { id: "dry", when: { flag: "rusty" }, do: { clearFlag: "rusty" } },
    ],
  };
  const counters = { coins: { start: 3, label: "Coins" } };
  const pack = await questhold.writePack("cell", cell(files, { counters }));
  const { page, game, workshop } = await questhold.play({ pack });
  await page.keyboard.press("Control+e");
  await expect(workshop.region).toBeFocused();

  await workshop.row("oiled").getByRole("switch").check();
  await workshop.row("rusty").getByRole("switch").click();
  await expect(game.lastReply).toContainText("rusty");
  await expect(workshop.row("rusty").getByRole("switch")).not.toBeChecked();
  await workshop.row("coins").getByRole("spinbutton").fill("40");
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("Coins 40");
  await game.type("undo");
  await expect(workshop.row("coins").getByRole("spinbutton")).toHaveValue("3");

  await game.type("up");
  await workshop.show("Trace");
  const exit = workshop.row("exit");
  await expect(exit).toContainText("Not taken");
  await expect(exit).toContainText("flag: oiled holds");
  await expect(exit).toContainText("hasItem: key does not hold");

  await workshop.show("State");
  await workshop.move("key", "player");
  await expect(game.carrying).toContainText("key");
  await game.type("up");
  await workshop.show("Trace");
  await expect(exit).toContainText("hasItem: key holds");

  await workshop.show("Rooms");
  await expect(workshop.rows).toHaveCount(30);
  await workshop.goTo("hall_199");
  await expect(game.status).toContainText("Hall 199");
  await page.keyboard.press("Escape");
  await expect(workshop.region).toBeHidden();
  await expect(game.command).toBeFocused();
});

test("a new pack is played, recorded as a test, exported and added again", async ({
  questhold,
}) => {
  const { page, menu, game, workshop } = await questhold.launch();
  const pack = join(questhold.folder, "My game");
  await questhold.answerFileDialogs(pack);
  await menu.add("New pack");
  const title = await menu.title.innerText();
  await menu.startNewGame();
  await game.type("east", "take lantern");

  await questhold.electron.evaluate(({ dialog }) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => ({
      canceled: false,
      filePath: defaultPath,
    });
  });
  await workshop.button.click();
  await workshop.region.getByRole("button", { name: "Record test" }).click();
  await expect(page.getByRole("alert")).toContainText("Test written to");
  const command = join(import.meta.dirname, "../dist/questhold.js");
  const { stdout } = await promisify(execFile)(process.execPath, [
    command,
    "test",
    pack,
  ]);
  expect(stdout).toContain(`${join("tests", "playthrough.txt")}: passed`);

  const zip = join(questhold.folder, "shared.zip");
  await questhold.answerFileDialogs(zip);
  await game.tool("Menu");
  await menu.open("Games");
  const tile = menu.tile("My game");
  await expect(tile).toContainText("Bakery · Turn 2");
  await expect(tile).toContainText("0 of 1 ending");
  await tile.getByRole("button", { name: /^Export/ }).click();
  await expect(page.getByRole("alert")).toContainText("Zip written to");
  await tile.getByRole("button", { name: /^Remove/ }).click();
  await expect(tile).toBeHidden();
  await menu.closeDialog();

  await menu.add("Choose a zip");
  await expect(menu.title).toHaveText(title);
  await menu.startNewGame();
  await expect(game.status).toContainText("Village Square");
  await questhold.drop(join(inn, "game.yaml"));
  await expect(menu.title).toHaveText("The Ferry Inn");
  await questhold.drop(zip);
  await expect(menu.title).toHaveText(title);
});
