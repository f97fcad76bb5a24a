import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixture/test.ts";
import { brokenRooms, cell, inn } from "./packs/packs.ts";

test("each mistake in a pack is shown with its place, and the manor stays playable", async ({
  questhold,
}) => {
  const { menu, game } = await questhold.launch();
  const manor = await menu.title.innerText();
  const messages = {
    syntax:
      "rooms.yaml:3:10: error: This bracket is never closed with }, or the lines inside it are not indented far enough.",
    key: 'rooms.yaml:3:3: error: Unknown key "descripton". Did you mean "description"?',
    exit: 'rooms.yaml:4:12: error: There is no room "nowhere". Add it, or correct the id.',
  };
  for (const [name, rooms] of Object.entries(brokenRooms)) {
    await questhold.drop(
      await questhold.writePack(name, cell({ "rooms.yaml": rooms })),
    );
    await expect(menu.problems).toContainText([messages[name]]);
    await expect(menu.entry("New game")).toBeDisabled();
  }

  await menu.open("Games");
  for (const message of Object.values(messages)) {
    await expect(menu.dialog).toContainText(message);
  }
  await menu.closeDialog();
  await menu.select(manor);
  await menu.startNewGame();
  await game.type("take lamp");
  await expect(game.carrying).toContainText("lamp");
});

test("a mended pack becomes playable by itself", async ({ questhold }) => {
  const pack = await questhold.writePack(
    "cell",
    cell({ "rooms.yaml": brokenRooms.exit }),
  );
  const { menu, game } = await questhold.launch({ pack });
  await expect(menu.problems).toHaveCount(1);
  await questhold.writePack("cell", cell());
  await menu.startNewGame();
  await expect(game.story).toContainText("Four walls.");
});

test("a folder dropped on a running game is added, and is still there after a relaunch", async ({
  questhold,
}) => {
  const { page, menu, game } = await questhold.play();
  const letGo = await questhold.drag(inn);
  await expect(
    page.getByText("Drop a game’s folder or zip to add it"),
  ).toBeVisible();
  await letGo();
  await expect(menu.title).toHaveText("The Ferry Inn");
  await expect(menu.entry("Continue")).toBeDisabled();
  await menu.startNewGame();
  await expect(game.status).toContainText("Taproom");

  const next = await questhold.launch();
  await expect(next.menu.title).toHaveText("The Ferry Inn");
});

test("a folder is chosen, and removed again without losing its files", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("cell", cell());
  const { menu } = await questhold.launch();
  await questhold.answerFileDialogs(pack);
  await menu.add("Choose a folder");
  await expect(menu.title).toHaveText("The Cell");

  await menu.open("Games");
  await menu.dialog.getByRole("button", { name: "Remove The Cell" }).click();
  await expect(menu.dialog).not.toContainText("The Cell");
  await expect(menu.title).not.toHaveText("The Cell");
  expect(existsSync(join(pack, "game.yaml"))).toBe(true);
});

test("a dropped folder that is no game is refused, and play goes on", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  await questhold.drop(
    await questhold.writePack("recipes", { "soup.txt": "Leeks." }),
  );
  await expect(page.getByRole("alert")).toContainText(
    "“recipes” is not a game.",
  );
  await game.type("north");
  await expect(game.status).toContainText("Yard");
});

test("reading a large pack can be cancelled", async ({ questhold }) => {
  const rooms = Array.from({ length: 150_000 }, (_, index) => ({
    id: `cell_${index}`,
    name: "Cell",
    exits: { up: "cell_0" },
  }));
  const pack = await questhold.writePack(
    "honeycomb",
    cell({ "rooms.yaml": rooms }, { start: "cell_0" }),
  );
  const { page, menu } = await questhold.launch();
  await questhold.drop(pack);
  const progress = page
    .getByRole("status")
    .filter({ hasText: "Reading honeycomb" });
  await progress.getByRole("button", { name: "Cancel" }).click();
  await expect(progress).toBeHidden();
  await expect(menu.problems).toContainText(["cancelled"]);
});

test("two games with one id and title are both listed, and keep their own saves", async ({
  questhold,
}) => {
  const { menu, game } = await questhold.play({
    pack: await questhold.writePack("first", cell()),
  });
  await game.type("save mine");
  const other = cell(
    { "rooms.yaml": [{ id: "hive", name: "Hive" }] },
    { start: "hive" },
  );
  await questhold.drop(await questhold.writePack("second", other));
  await expect(menu.entry("Continue")).toBeDisabled();
  await menu.open("Games");
  await expect(
    menu.dialog.getByRole("button", { name: /^The Cell/ }),
  ).toHaveCount(2);
  await menu.closeDialog();
  await menu.select("first");
  await menu.load("mine");
});
