import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./fixture/test.ts";
import { tour } from "./fixture/tour.ts";

for (const theme of ["dark", "light", "contrast"]) {
  test(`axe finds no violation on any screen in the ${theme} theme`, async ({
    questhold,
  }) => {
    await tour(questhold, { settings: { theme } }, async (page, screen) => {
      // Otherwise axe opens a second page, which Electron does not allow.
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"] })
        .analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(
          ({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`,
        ),
      );
      expect.soft(found, screen).toEqual([]);
    });
  });
}
