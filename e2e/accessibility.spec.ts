import { colourRules, violationsOn } from "./fixture/axe.ts";
import { expect, test } from "./fixture/test.ts";
import { tour } from "./fixture/tour.ts";

// A theme changes nothing but colours, so one is enough for the other rules.
const rulesByTheme = {
  dark: undefined,
  light: colourRules,
  contrast: colourRules,
};

for (const [theme, rules] of Object.entries(rulesByTheme)) {
  test(`axe finds no violation on any screen in the ${theme} theme`, async ({
    questhold,
  }) => {
    await tour(questhold, { settings: { theme } }, async (page, screen) => {
      expect.soft(await violationsOn(page, rules), screen).toEqual([]);
    });
  });
}

test("axe reports a fault that comes after its first run on a page", async ({
  questhold,
}) => {
  const { page, menu } = await questhold.launch({
    settings: { theme: "light" },
  });
  await menu.open("New game");
  expect(await violationsOn(page)).toEqual([]);
  await menu.dialog.getByRole("heading").evaluate(({ style }) => {
    style.color = "#777";
    style.background = "#888";
  });
  for (const rules of [undefined, colourRules]) {
    expect(await violationsOn(page, rules)).toEqual([
      expect.stringContaining("color-contrast"),
    ]);
  }
});
