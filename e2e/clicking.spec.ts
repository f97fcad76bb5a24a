import { expect, test } from "./fixture/test.ts";
import { inn } from "./packs/packs.ts";

test("a noun in the story opens its menu beside it, for as long as it is in sight", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  const bell = game.story.getByRole("button", { name: "bell" }).first();
  await bell.click();
  await expect(game.nounMenu).toBeVisible();
  const [word, menu] = [
    await bell.boundingBox(),
    await game.nounMenu.boundingBox(),
  ];
  expect(menu.x).toBeCloseTo(word.x, -1);
  expect(menu.y).toBeCloseTo(word.y + word.height, -1);
  await game.click(game.nounMenu.getByRole("menuitem", { name: "Examine" }));
  await expect(game.lastReply).toContainText("It calls the ferry.");
  await expect(game.command).toBeFocused();

  await bell.click();
  await page.getByRole("region", { name: "Status" }).click();
  await expect(game.nounMenu).toBeHidden();

  await game.go("north");
  await bell.click();
  await expect(game.nounMenu).toHaveText("Not in sight");
});

test("a thing's menu, and the groups in it, work from the keyboard", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  await game.type("take lantern");
  const lantern = game.carrying.getByRole("button", { name: "lantern" });
  await lantern.press("Enter");
  const entries = game.nounMenu.getByRole("menuitem");
  await expect(entries.first()).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await expect(entries.last()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(game.nounMenu).toBeHidden();
  await expect(lantern).toBeFocused();

  await page.keyboard.press("Enter");
  await entries.filter({ hasText: /^put/i }).first().press("ArrowRight");
  await entries.filter({ hasText: "basket" }).press("Enter");
  await expect(game.nearby).toContainText("lantern (in the basket)");
});

test("the compass has every exit, and the buttons look, wait and undo", async ({
  questhold,
}) => {
  const { game } = await questhold.play({ pack: inn });
  const action = (name) => game.actions.getByRole("button", { name });
  await expect(action("Undo")).toBeDisabled();
  await expect(game.exits.getByRole("button")).toHaveText(["N", "up"]);
  for (const [direction, place] of [
    ["up", "Loft"],
    ["chute", "Yard"],
    ["in", "Woodshed"],
    ["out", "Yard"],
  ]) {
    await game.go(direction);
    await expect(game.status).toContainText(place);
  }
  await game.click(action("Undo"));
  await game.click(action("Look"));
  await expect(game.lastReply).toContainText("It smells of bark.");
  await game.click(action("Wait"));
  await expect(game.status).toContainText("Turn 5");
});
