import { violationsOn } from "./fixture/axe.ts";
import { expect, test } from "./fixture/test.ts";
import { launchTown, playTown } from "./fixture/valley.ts";

const quiet = { settings: { tutorial: false, edgeScrolling: false } };
const named = (things, kind) => things.filter((thing) => thing.kind === kind);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test("a town is built with the mouse, saved, and found again", async ({
  questhold,
}) => {
  const { page, town, menu } = await playTown(questhold, quiet);
  await expect(town.story).toContainText("The map calls it Harrow Valley");
  await expect(town.status).toContainText("Wood: 60 of 350");
  await town.dismissMessages();

  await town.plan("Woodcutter");
  await town.clickAt({ x: 15, y: 26 });
  await expect(town.placing).toBeHidden();
  await town.plan("House");
  await town.clickAt({ x: 16, y: 30 });
  const sites = ({ buildings }) => buildings.slice(2);
  expect(sites(await town.views.now())).toMatchObject([
    { kind: "woodcutter", x: 14, y: 25, phase: "site", supplied: 0 },
    { kind: "house", x: 15, y: 29, phase: "site", supplied: 0 },
  ]);

  await town.clickTile({ x: 15, y: 29 });
  await expect(town.selection).toContainText(/House.*Wood\s*0\/15/s);
  await town.stepUntil((now) => sites(now)[1].supplied === 100);
  await expect(town.selection).toContainText(/Wood\s*15\/15/);
  await town.stepUntil((now) =>
    sites(now).every(({ phase }) => phase === "standing"),
  );
  await expect(town.status).toContainText("7 / 12");
  await expect(
    town.quests.standing("A Roof by Nightfall"),
  ).toHaveAccessibleName("Done");
  const winter = town.quests.entry("Against the Winter");
  const woodBroughtIn = async () =>
    Number(/(\d+)\/60/.exec(await winter.textContent())[1]);
  const before = await woodBroughtIn();
  await town.step(40);
  await expect.poll(woodBroughtIn).toBeGreaterThan(before);

  await town.press("Control+s");
  await menu.dialog.getByRole("textbox").fill("First roofs");
  await page.keyboard.press("Enter");
  await expect(menu.dialog).toBeHidden();
  const saved = await town.views.now();
  const count = await woodBroughtIn();

  const again = await launchTown(questhold);
  await again.menu.load("First roofs");
  expect(await again.town.views.atFirst()).toEqual(saved);
  await again.town.pause();
  const loaded = again.town.quests.entry("Against the Winter");
  expect(
    Number(/(\d+)\/60/.exec(await loaded.textContent())[1]),
  ).toBeGreaterThanOrEqual(count);
});

test("the ghost says why it does not fit, turns, and stays for more", async ({
  questhold,
}) => {
  const { town } = await playTown(questhold, quiet);
  await town.dismissMessages();
  await expect(
    town.build.getByRole("button", { name: "Tower" }),
  ).toHaveAccessibleDescription(/wait for 15 Stone/);

  await town.plan("Farm");
  await town.pointAt({ x: 31, y: 29.5 });
  await expect(town.placing).toContainText("You cannot build on Water.");
  await town.clickAt({ x: 31, y: 29.5 });
  await expect(town.story).toContainText("You cannot build on Water.");

  await town.pointAt({ x: 24.4, y: 26.4 });
  await expect(town.placing).toContainText("Farm, 4 × 3");
  await town.press("r");
  await expect(town.placing).toContainText("Farm, 3 × 4");
  await town.clickAt({ x: 24.4, y: 26.4 }, { modifiers: ["Shift"] });
  await expect(town.placing).toContainText("in the way");
  await town.press("Escape");
  await expect(town.placing).toBeHidden();
  expect(named((await town.views.now()).buildings, "farm")).toMatchObject([
    { x: 23, y: 24, width: 3, height: 4, rotation: 1 },
  ]);
});

test("a wall is dragged as a line in both views, leaving out what does not fit", async ({
  questhold,
}) => {
  const { town } = await playTown(questhold, quiet);
  await town.dismissMessages();
  const walls = async () =>
    named((await town.views.now()).buildings, "wall").map(
      ({ x, y }) => `${x},${y}`,
    );
  await town.plan("Wall");
  await town.drag({ x: 22.5, y: 26.5 }, { x: 25.5, y: 26.5 });
  await expect.poll(walls).toEqual(["22,26", "23,26", "24,26", "25,26"]);
  await expect(town.placing).toBeHidden();

  await town.press("v");
  await town.plan("Wall");
  await town.drag({ x: 24.5, y: 27.5 }, { x: 24.5, y: 24.5 });
  await expect
    .poll(async () => (await walls()).slice(4))
    .toEqual(["24,27", "24,25", "24,24"]);
  await expect(town.story).not.toContainText("in the way");
});

test("a busy hall's panel needs no scrolling in a small window", async ({
  questhold,
}) => {
  const { town } = await playTown(questhold, { ...quiet, size: [1024, 640] });
  await town.dismissMessages();
  await town.clickTile((await town.views.now()).home);
  await town.click(
    town.selection.getByRole("button", { name: /^Train Worker/ }),
  );
  await expect(town.selection).toContainText("Training: Worker.");
  const hidden = await town.selection
    .getByRole("group", { name: "Details" })
    .evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);
  expect(hidden).toBe(0);
});

test("people and buildings are selected, and take orders", async ({
  questhold,
}) => {
  const { town } = await playTown(questhold, quiet);
  // A worker is idle only once it has looked for work.
  await town.stepTicks(5);
  await town.dismissMessages();
  const title = town.selection.getByRole("heading");
  const scout = async () => named((await town.views.now()).units, "scout")[0];
  const [worker] = (await town.views.now()).units;

  await town.clickAt(worker);
  await expect(title).toHaveText("Worker");
  await town.clickAt(await scout(), { modifiers: ["Shift"] });
  await expect(title).toHaveText(/^2 /);
  await town.clickAt(worker, { clickCount: 2 });
  await expect(title).toHaveText(/^6 /);
  await town.drag({ x: 17, y: 30 }, { x: 23.5, y: 35 });
  await expect(title).toHaveText(/^7 /);
  await town.clickTile({ x: 14, y: 33 });
  await expect(title).toHaveText("Berry bush");
  await town.press(".");
  await expect(title).toHaveText("Worker");
  await town.press("h");

  await town.clickAt(await scout());
  await town.press("Control+3");
  await town.press("Escape");
  await expect(title).toHaveText("Nothing selected");
  await town.press("3");
  await town.clickTile({ x: 26, y: 28 }, { button: "right" });
  await town.clickTile(
    { x: 26, y: 24 },
    { button: "right", modifiers: ["Shift"] },
  );
  await town.step(1.5);
  expect(distance(await scout(), { x: 26.5, y: 28.5 })).toBeLessThan(1.5);
  await town.step(5);
  expect(await scout()).toMatchObject({ x: 26.5, y: 24.5 });

  // The minimap's middle is the map's, across the ford.
  const minimap = town.minimap.getByRole("img");
  await minimap.click({ button: "right" });
  await town.answered();
  await town.step(0.5);
  await town.press("s");
  await town.step(1);
  const stopped = await scout();
  expect(stopped.x).toBeGreaterThan(27);
  await town.step(5);
  expect(await scout()).toEqual(stopped);

  await town.clickTile({ x: 19, y: 27 });
  await town.clickTile({ x: 15, y: 27 }, { button: "right" });
  await town.click(town.selection.getByRole("button", { name: "Train Scout" }));
  await expect(town.selection.getByLabel("Cancel Scout")).toBeVisible();
  await town.step(20);
  expect(named((await town.views.now()).units, "scout")[1]).toMatchObject({
    x: 15.5,
    y: 27.5,
  });

  await town.press("Delete");
  await town.click(town.selection.getByRole("button", { name: "Keep it" }));
  await town.click(town.selection.getByRole("button", { name: "Demolish" }));
  expect((await town.views.now()).buildings[0].phase).toBe("standing");
  await town.click(town.selection.getByRole("button", { name: "Yes" }));
  await town.step(1);
  await expect(town.ending).toContainText("Back to the Boat");
  await expect(town.ending).not.toContainText(/Rooms|Undo/);
  expect(await violationsOn(town.land.page())).toEqual([]);
});

test("the camera moves, the tutorial hears of it, and the clock obeys", async ({
  questhold,
}) => {
  const { page, town, menu } = await playTown(questhold);
  const start = await town.lens();
  await town.drag({ x: 24, y: 24 }, { x: 21, y: 25 }, "middle");
  expect(await town.lens()).toMatchObject({
    left: start.left - 96,
    top: start.top + 32,
  });
  await expect(town.tutorial).toContainText("Step 2");

  await page.mouse.wheel(0, -100);
  await expect(town.tutorial).toContainText("Step 3");
  const near = await town.lens();
  expect(near.scale).toBe(48);
  expect(near.left + 24 * 48).toBe(start.left + 21 * 32);

  await page.keyboard.down("ArrowRight");
  await expect
    .poll(async () => (await town.lens()).left)
    .toBeLessThan(near.left);
  await page.keyboard.up("ArrowRight");
  const { left } = await town.lens();
  await town.land.hover({ position: { x: 3, y: 300 } });
  await expect.poll(async () => (await town.lens()).left).toBeGreaterThan(left);
  await town.minimap.getByRole("img").click();
  const middle = await town.lens();
  expect((middle.width / 2 - middle.left) / middle.scale).toBeCloseTo(32, -0.5);
  await town.click(town.tutorial.getByRole("button", { name: "Skip" }));
  await expect(town.tutorial).toBeHidden();

  const tick = async () => (await town.views.now()).tick;
  const runs = async () => expect.poll(tick).toBeGreaterThan(await tick());
  await town.speed("8×").click();
  await runs();
  await town.tool("Settings");
  await town.step(0);
  const covered = await tick();
  expect(await violationsOn(page)).toEqual([]);
  expect(await tick()).toBe(covered);
  await menu.closeDialog();
  await runs();
  await town.tool("Menu");
  await menu.resume();
  await expect(town.speed("1×")).toHaveAttribute("aria-pressed", "true");
  await runs();
  expect(await town.lens()).toEqual(middle);
});

test("a key is rebound, swapped with its rival, kept, and reset", async ({
  questhold,
}) => {
  const first = await launchTown(questhold, quiet);
  await first.menu.open("Controls");
  await first.menu.dialog
    .getByRole("radio", { name: "In a settlement" })
    .check();
  await first.menu.dialog.getByRole("button", { name: "Rotate R" }).click();
  await first.page.keyboard.press("s");
  await expect(first.menu.dialog.getByRole("status")).toHaveText(
    "“Rotate” is now S. “Stop units” is now R.",
  );
  expect(await violationsOn(first.page)).toEqual([]);

  const { town, menu } = await launchTown(questhold);
  await menu.startNewGame(undefined, "The Landing");
  await town.plan("Farm");
  await town.pointAt({ x: 24.4, y: 26.4 });
  await town.press("r");
  await expect(town.placing).toContainText("Farm, 4 × 3");
  await town.press("s");
  await expect(town.placing).toContainText("Farm, 3 × 4");

  await town.tool("Menu");
  await menu.open("Controls");
  await menu.dialog.getByRole("button", { name: "Reset keys" }).click();
  await expect(
    menu.dialog.getByRole("button", { name: "Rotate R" }),
  ).toBeVisible();
});

test("a skirmish is set up, a scenario is chosen, and axe finds no violation in any theme", async ({
  questhold,
}) => {
  const { page, town, menu } = await launchTown(questhold);
  await menu.open("New game");
  expect(await violationsOn(page)).toEqual([]);
  await menu.closeDialog();

  const { skirmish } = menu;
  await menu.open("Skirmish");
  const seats = [{ team: 1 }, { team: 1, strength: "Hard" }, {}, {}, {}];
  await skirmish.choose({ map: "Four Fords", seats });
  await expect(skirmish.problem).toContainText("starts for 4 seats, not 5");
  await skirmish.choose({ map: "Skirmish", size: 128, seed: 12 });
  await expect(skirmish.preview).toHaveAccessibleName(/1 \w+.*5 \w+/);
  expect(await violationsOn(page)).toEqual([]);
  await skirmish.begin();
  await expect(town.status).toContainText("Skirmish");
  await town.tool("Menu");
  await menu.startNewGame(undefined, "The Landing");
  await town.pause();
  await town.clickTile({ x: 19, y: 27 });
  await town.click(
    town.selection.getByRole("button", { name: "Train Worker" }),
  );
  await town.plan("Smithy");
  for (const theme of ["Dark", "Light", "High contrast"]) {
    await town.tool("Settings");
    await menu.dialog.getByRole("radio", { name: theme }).check();
    await menu.closeDialog();
    await town.build.getByRole("button", { name: "Tower" }).hover();
    expect.soft(await violationsOn(page), theme).toEqual([]);
  }
});

test("a pack with no sprites, bitmaps or broken ones is still drawn and played", async ({
  questhold,
}) => {
  const pack = await questhold.writePack("plain", {
    "game.yaml": { format: 1, id: "plain", title: "Plain" },
    "broken.svg": "<svg",
    "orange.png": Buffer.from(
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGM4kcIAAAMkAS3dU7kEAAAAAElFTkSuQmCC",
      "base64",
    ),
    "settlement/terrain.yaml": [
      { id: "grass", name: "Grass", colour: "#00c800" },
    ],
    "settlement/buildings.yaml": [
      {
        id: "hut",
        name: "Hut",
        sprite: "broken.svg",
        width: 3,
        height: 3,
        radius: 9,
      },
      { id: "kiln", name: "Kiln", sprite: "orange.png", width: 3, height: 3 },
    ],
    "settlement/units.yaml": [{ id: "hand", name: "Hand" }],
    "settlement/scenarios.yaml": [
      {
        id: "field",
        title: "Field",
        map: { generate: { width: 32, height: 32, ground: "grass" } },
        seats: [{ buildings: ["hut", "kiln"], units: { hand: 2 } }],
      },
    ],
  });
  const { page, menu, town } = await launchTown(questhold, { ...quiet, pack });
  // A trace fetches a broken picture again, which the page's policy forbids.
  await page.context().tracing.stop();
  await menu.startNewGame();
  await page.context().tracing.start();
  await town.pause();
  const [hut, kiln] = (await town.views.now()).buildings;
  await expect
    .poll(() => town.colourAt({ x: hut.x + 0.5, y: hut.y + 0.5 }))
    .toEqual([0x2f, 0x7d, 0xf0]);
  expect(await town.colourAt({ x: hut.x + 1, y: hut.y - 4 })).toEqual([
    0, 200, 0,
  ]);
  expect(await town.colourAt({ x: kiln.x + 1, y: kiln.y + 1 })).toEqual([
    200, 100, 0,
  ]);
  await town.clickTile(hut);
  await expect(town.selection.getByRole("heading")).toHaveText("Hut");
});
