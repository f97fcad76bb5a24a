import { violationsOn } from "./fixture/axe.ts";
import { expect, test } from "./fixture/test.ts";

const study = { at: "school", time: 5 };
const files = {
  "game.yaml": { format: 1, id: "lore", title: "Lore" },
  "settlement/terrain.yaml": { id: "grass", name: "Grass", colour: "#00c800" },
  "settlement/buildings.yaml": { id: "school", name: "School", trains: "bard" },
  "settlement/units.yaml": { id: "bard", name: "Bard" },
  "settlement/technologies.yaml": [
    { ...study, id: "letters", name: "Letters" },
    {
      ...study,
      id: "verse",
      name: "Verse",
      requires: "letters",
      unlocks: "bard",
    },
    {
      ...study,
      id: "law",
      name: "Law",
      requires: "letters",
      excludes: "verse",
    },
  ],
  "settlement/scenarios.yaml": {
    id: "lore",
    title: "Lore",
    map: { generate: { width: 32, height: 32, ground: "grass" } },
    seats: [{ buildings: "school" }],
  },
};

test("a technology waits for those it needs, and a choice rules out the other", async ({
  questhold,
}) => {
  const { page, town } = await questhold.settle({
    pack: await questhold.writePack("lore", files),
  });
  const tree = page.getByRole("dialog", { name: "Research" });
  const details = tree.getByRole("region", { name: "Technology" });
  const begin = details.getByRole("button", { name: "Research", exact: true });
  const letters = tree.getByRole("button", { name: /^Letters/ });
  const verse = tree.getByRole("button", { name: /^Verse/ });
  const law = tree.getByRole("button", { name: /^Law/ });

  await town.clickTile((await town.views.now()).home);
  await expect(town.selection).toContainText("Learn this first: Verse.");
  await town.press("t");
  await verse.click();
  await expect(verse).toContainText(/Locked\s+· this or Law/);
  await expect(details).toContainText("Learn this first: Letters.");
  await expect(begin).toBeHidden();

  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(letters).toContainText("Under way");
  await town.step(6);
  await expect(letters).toContainText("Known");
  await expect(law).toContainText("Ready");

  await verse.click();
  await begin.click();
  await expect(verse).toContainText("Under way");
  await town.step(6);
  await expect(verse).toContainText("Known");
  await law.click();
  await expect(law).toContainText("Ruled out");
  await expect(details).toContainText("Ruled out by Verse.");
  await expect(begin).toBeHidden();
  expect(await violationsOn(page)).toEqual([]);

  await page.keyboard.press("Escape");
  await expect(town.selection).not.toContainText("Learn this first");
});
