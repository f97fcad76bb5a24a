import { expect, test } from "./fixture/test.ts";
import { walkthrough } from "./fixture/walkthrough.ts";

// As a new player meets it, with nothing in the cache.
test.use({
  shortcuts: ({ shortcuts }, use) => use({ snapshots: shortcuts.snapshots }),
});

test("the manor is played from the tutorial, through a save and a relaunch, to its ending", async ({
  questhold,
}) => {
  const { menu, game } = await questhold.launch();
  await expect(menu.entry("Continue")).toBeDisabled();
  await menu.startNewGame("Ada");
  await expect(game.story).toContainText("Ada");

  const lines = [...walkthrough];
  await expect(game.tutorial).toContainText("Step 1 of");
  while (await game.tutorial.isVisible()) {
    await game.type(lines.shift());
  }
  await expect(game.lastReply).toContainText("help");
  await expect(game.carrying).toContainText("lamp");
  await expect(game.quests.standing("Wake the House")).toHaveAccessibleName(
    "Tracked",
  );

  await game.type(...lines.splice(0, 10));
  const place = await game.story.getByRole("heading").last().innerText();
  await expect(game.status).toContainText(place);
  await expect(game.map.locator("[aria-current]")).toContainText(place);
  const views = (window) =>
    Promise.all(
      [window.status, window.map, window.quests.region].map((pane) =>
        pane.ariaSnapshot(),
      ),
    );
  const saved = await views(game);

  await game.type("save halfway");
  await expect(game.lastReply).toHaveText("Saved as “halfway”.");
  // The autosave moves on, and must not be what is loaded.
  await game.type(...lines.slice(0, 3));
  await questhold.quitBy(() => game.type("quit"));

  const next = await questhold.launch();
  await next.menu.load("halfway");
  await expect.poll(() => views(next.game)).toEqual(saved);
  await expect(next.game.tutorial).toBeHidden();
  await next.game.type(...lines);
  await expect(next.game.ending).toContainText("You have won");
  await expect(next.game.ending).toContainText("Wake the House");
});

/** Does with the mouse what a line of the walkthrough does. */
async function clickThrough(game, line) {
  const named = (text) =>
    new RegExp(`^(the )?${text.replace(/^the /, "")}\\b`, "i");
  const forms = [
    [/^\d+$/, ([number]) => game.click(game.choices.nth(number - 1))],
    [
      /^(look|wait|inventory)$/,
      ([name]) => game.click(game.actions.getByRole("button", { name })),
    ],
    [/^\w+$/, ([direction]) => game.go(direction)],
    [/^go to (.+)/, ([, room]) => game.travel(named(room))],
    [
      /^(use|give|put) (.+) (?:on|to|in) (.+)/,
      ([, verb, thing, other]) =>
        game.act(named(thing), named(`${verb} (on|to|in)`), named(other)),
    ],
    [
      /^(talk to|\w+) (.+)/,
      ([, verb, thing]) => game.act(named(thing), new RegExp(`^${verb}$`, "i")),
    ],
  ];
  const [pattern, click] = forms.find(([form]) => form.test(line));
  await test.step(line, () => click(pattern.exec(line)));
}

test("the manor is finished by mouse alone", async ({ questhold }) => {
  const { menu, game } = await questhold.launch();
  await menu.open("New game");
  await menu.dialog.getByRole("button", { name: "Begin" }).click();
  for (const line of walkthrough) {
    await clickThrough(game, line);
  }
  await expect(game.tutorial).toBeHidden();
  await expect(game.ending).toContainText("You have won");
});

test("the manor is finished by keyboard alone", async ({ questhold }) => {
  const { page, menu, game } = await questhold.launch();
  await expect(menu.entry("New game")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.command).toBeFocused();
  for (const line of walkthrough) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Enter");
  }
  await expect(game.ending).toContainText("You have won");

  await expect(async () => {
    await page.keyboard.press("Shift+Tab");
    await expect(
      game.ending.getByRole("button", { name: "New game" }),
    ).toBeFocused({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press("Enter");
  await expect(menu.dialog).toHaveAccessibleName("New game");
});
