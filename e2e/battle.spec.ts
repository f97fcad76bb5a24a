import { violationsOn } from "./fixture/axe.ts";
import { expect, test } from "./fixture/test.ts";
import { launchTown } from "./fixture/valley.ts";

const field = Array.from({ length: 16 }, (_, row) =>
  row === 8 ? "....1..............2...." : ".".repeat(24),
);
// A red slab on a footprint of 3 × 2, with a mast on its right corner.
const keepSprite = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 64">
  <symbol id="isometric" viewBox="-64 -64 160 144">
    <path d="M0 0 96 48 32 80-64 32ZM64-64H96V48H64Z" fill="#f00" />
  </symbol>
</svg>`;
const files = {
  "keep.svg": keepSprite,
  "game.yaml": { format: 1, id: "feud", title: "Feud" },
  "settlement/terrain.yaml": { id: "grass", name: "Grass", colour: "#00c800" },
  "settlement/buildings.yaml": [
    {
      id: "keep",
      name: "Keep",
      sprite: "keep.svg",
      width: 3,
      height: 2,
      health: 60,
      housing: 5,
      vital: true,
      trains: "knight",
    },
    {
      id: "camp",
      name: "Camp",
      width: 2,
      height: 2,
      vital: true,
      attack: { damage: 1, range: 5 },
    },
  ],
  "settlement/units.yaml": [
    {
      id: "knight",
      name: "Knight",
      health: 100,
      trainTime: 1,
      attack: { damage: 5 },
    },
    // Too slow to leave the camp, whatever its AI has in mind.
    {
      id: "bandit",
      name: "Bandit",
      speed: 0.1,
      health: 40,
      attack: { damage: 2 },
    },
  ],
  "settlement/scenarios.yaml": {
    id: "feud",
    title: "Feud",
    map: { rows: field.join("\n"), legend: { ".": "grass" } },
    seats: [
      { buildings: "keep" },
      { name: "Rook", buildings: "camp", units: { bandit: 1 } },
    ],
  },
};

test("soldiers are trained, fight and win in the isometric view", async ({
  questhold,
}) => {
  const { page, town } = await questhold.settle({
    pack: await questhold.writePack("feud", files),
    settings: { edgeScrolling: false },
  });
  const title = town.selection.getByRole("heading");
  const tile = { x: 12, y: 8 };
  await town.lookAt(tile);
  const middle = await town.middle();
  await town.press("v");
  await expect(town.land).toHaveAttribute("data-isometric", "true");
  expect((await town.middle()).x).toBeCloseTo(middle.x, 1);
  expect((await town.middle()).y).toBeCloseTo(middle.y, 1);
  const fogged = { x: 18, y: 8 };
  await expect.poll(() => town.colourAt(fogged)).toEqual([0x27, 0x2d, 0x35]);

  const { home, buildings } = await town.views.now();
  expect(buildings).toMatchObject([{ kind: "keep" }]);
  await town.clickTile(home);
  const train = town.selection.getByRole("button", { name: "Train Knight" });
  await town.click(train);
  await town.click(train);
  await town.clickTile({ x: 9, y: 8 }, { button: "right" });
  await town.step(6);
  // A box on the screen, which is no box in the world.
  await town.drag({ x: 6, y: 8.5 }, { x: 13, y: 8.5 });
  await expect(title).toHaveText(/^2 /);
  await town.press("Escape");
  await expect(title).toHaveText("Nothing selected");
  await town.press(",");
  await expect(title).toHaveText(/^2 /);
  await expect(page.getByRole("list", { name: "Sides" })).toHaveText(
    /Rook\s+enemy/,
  );

  await town.press("a");
  await town.clickTile({ x: 17, y: 8 });
  await town.stepUntil(({ units }) =>
    units.some(({ seat, health }) => seat === 0 && health < 100),
  );
  await town.press("h");
  await town.alerts.getByRole("button").click();
  expect((await town.middle()).x).toBeGreaterThan(11);

  const camp = (await town.views.now()).buildings.find(({ seat }) => seat);
  await town.clickTile(camp, { button: "right" });
  await town.stepTicks(2);
  await expect(town.selection).toContainText("Attacking: Camp.");
  await town.step(60);
  const outcome = page.getByRole("group", { name: "Outcome" });
  await expect(outcome).toContainText("Victory");
  await expect(page.getByRole("list", { name: "Sides" })).toHaveText(
    /Rook\s+out/,
  );
  await expect(
    outcome.getByRole("row", { name: "Rook (enemy)" }),
  ).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
});

test("a building is drawn and picked by its isometric drawing", async ({
  questhold,
}) => {
  const { town } = await questhold.settle({
    pack: await questhold.writePack("feud", files),
    settings: { edgeScrolling: false, isometric: true },
  });
  const title = town.selection.getByRole("heading");
  const { x, y } = (await town.views.now()).buildings[0];
  const mast = { x: x + 0.5, y: y - 2 };
  await expect.poll(() => town.colourAt(mast)).toEqual([255, 0, 0]);
  await town.clickAt(mast);
  await expect(title).toHaveText("Keep");
  // Just behind the slab, where a box round the building would reach.
  await town.clickAt({ x: x - 0.5, y: y - 0.25 });
  await expect(title).toHaveText("Grass");
});

test("a lost skirmish ends in Defeat, and leads to another", async ({
  questhold,
}) => {
  const { page, menu, town } = await launchTown(questhold);
  await menu.open("Skirmish");
  await menu.skirmish.choose({ size: 64 });
  // It is the app's own, since the map has none.
  await expect(menu.dialog.getByLabel("Seed")).toHaveValue("1");
  await menu.skirmish.begin();
  await town.pause();
  await expect(town.status).toContainText("Destroy every enemy hall");
  await town.clickTile((await town.views.now()).home);
  await town.press("Delete");
  await town.press("Delete");
  await town.step(2);
  const outcome = page.getByRole("group", { name: "Outcome" });
  await expect(outcome).toContainText("Defeat");
  await expect(town.quests.standing("The Last Hall")).toHaveAccessibleName(
    "Failed",
  );
  await expect(page.getByRole("button", { name: /^Retry/ })).toHaveCount(0);
  await town.press("Enter");
  await expect(menu.entry("Skirmish")).toBeFocused();
  await expect(menu.entry("Continue")).toHaveAccessibleDescription(
    /Finished: Defeat/,
  );
  await menu.entry("Continue").click();
  await outcome.getByRole("button", { name: "New skirmish" }).click();
  await menu.skirmish.begin();
  await expect(outcome).toBeHidden();
  await expect(town.status).toContainText("7 / 8");
});

test("a sprite's magenta is each seat's own colour, and the rest is left alone", async ({
  questhold,
}) => {
  const seat = { buildings: "keep", team: 1 };
  const { town } = await questhold.settle({
    pack: await questhold.writePack("feud", {
      ...files,
      "keep.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2">
        <path d="M0 0H3V2H0Z" fill="#f0f" /><path d="M1 0H2V2H1Z" fill="#864" />
      </svg>`,
      "settlement/scenarios.yaml": {
        ...files["settlement/scenarios.yaml"],
        seats: [seat, seat],
      },
    }),
    settings: { edgeScrolling: false },
  });
  const colours = [
    [0x2f, 0x7d, 0xf0],
    [0xe2, 0x3b, 0x32],
  ];
  const { buildings } = await town.views.now();
  expect(buildings).toHaveLength(2);
  for (const { x, y, seat: owner } of buildings) {
    await town.lookAt({ x, y });
    await expect
      .poll(() => town.colourAt({ x: x + 0.5, y: y + 1 }))
      .toEqual(colours[owner]);
    expect(await town.colourAt({ x: x + 1.5, y: y + 1 })).toEqual([
      0x88, 0x66, 0x44,
    ]);
  }
});
