import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./kit/index.ts";
import { inn, valley } from "./packs/packs.ts";

test("a script reads a story, and starts again from its exported save", async ({
  questhold,
}) => {
  const { game, menu } = await questhold.play({ pack: inn, name: "Ada" });
  expect(await game.ask("north")).toMatch(/^Yard\nRain drums/);
  await game.type("save bread", "load");
  const save = join(questhold.folder, "bread.qhsave");
  await questhold.answerFileDialogs(save);
  await menu.dialog
    .getByRole("listitem")
    .filter({ hasText: "bread" })
    .getByRole("button", { name: "Export" })
    .click();
  await expect(menu.dialog).toContainText("Exported to");

  const again = await questhold.play({ pack: inn, save });
  await again.game.type("south");
  const { views } = questhold;
  expect(await views.status()).toMatchObject({ playerName: "Ada", turn: 2 });
  expect(await views.map()).toMatchObject({
    current: "taproom",
    rooms: [{ id: "taproom" }, { id: "yard" }],
  });
  expect(await views.quests()).toMatchObject({ firewood: { state: "open" } });
  expect(await readFile(questhold.transcriptFile, "utf8")).toMatch(
    /> north\nYard.*> south\nTaproom/s,
  );
});

test("a settlement waits at its first tick, and is stepped by ticks", async ({
  questhold,
}) => {
  const { town } = await questhold.settle({
    pack: valley,
    scenario: "The Landing",
  });
  await expect(town.speed("Pause")).toHaveAttribute("aria-pressed", "true");
  await town.stepTicks(7);
  expect(await town.views.now()).toMatchObject({ tick: 7 });

  const { buildings } = await town.views.now();
  const before = await town.lens();
  await town.lookAt({ x: 0, y: 0 });
  expect(await town.lens()).not.toEqual(before);
  await town.lookAt(buildings[0]);
  await town.clickTile(buildings[0]);
  await expect(town.selection).toContainText(/hall/i);
});
