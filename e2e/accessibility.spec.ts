import { violationsOn } from "./fixture/axe.ts";
import { expect, test } from "./fixture/test.ts";
import { tour } from "./fixture/tour.ts";

for (const theme of ["dark", "light", "contrast"]) {
  test(`axe finds no violation on any screen in the ${theme} theme`, async ({
    questhold,
  }) => {
    await tour(questhold, { settings: { theme } }, async (page, screen) => {
      expect.soft(await violationsOn(page), screen).toEqual([]);
    });
  });
}
