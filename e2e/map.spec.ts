import { violationsOn } from "./fixture/axe.ts";
import { expect, test } from "./fixture/test.ts";
import { cell } from "./packs/packs.ts";

const mill = {
  Yard: { north: "Mill", east: "Lane", in: "Shed" },
  Mill: { south: "Yard", up: "Loft" },
  Loft: { down: "Mill", west: "Hoist" },
  Hoist: { east: "Loft" },
  Lane: { west: "Yard", north: "Lane" },
  Shed: { out: "Yard" },
};

/** Starts a game of rooms that have only a name and exits, in the first of them. */
async function play(questhold, plan) {
  const rooms = Object.entries(plan).map(([id, exits]) => ({
    id,
    name: id,
    description: "Dust.",
    exits,
  }));
  const files = cell({ "rooms.yaml": rooms }, { start: rooms[0].id });
  const pack = await questhold.writePack("plan", files);
  const { page, game } = await questhold.play({ pack });
  return {
    page,
    game,
    button: (name) => game.map.getByRole("button", { name, exact: true }),
    rooms: game.map.getByRole("button").filter({ hasText: /./ }),
    current: game.map.locator("[aria-current]"),
  };
}

test("visited rooms are drawn where they lie, a click travels, and undo forgets", async ({
  questhold,
}) => {
  const { game, button, rooms, current } = await play(questhold, mill);
  await expect(rooms).toHaveText(["Yard"]);
  await game.type("north");
  await expect(button("Mill")).toHaveAccessibleDescription(
    /south: Yard\s+up: unexplored/,
  );
  await game.click(button("Yard"));
  await expect(current).toHaveText("Yard");
  await expect(game.command).toBeFocused();

  await game.type("east");
  await expect(rooms).toHaveCount(3);
  const [yard, north, east] = await rooms.evaluateAll((all) =>
    all.map((room) => room.getBoundingClientRect().toJSON()),
  );
  expect([north.x, east.y]).toEqual([yard.x, yard.y]);
  expect(north.bottom).toBeLessThan(yard.top);
  expect(east.left).toBeGreaterThan(yard.right);

  await game.type("undo");
  await expect(rooms).toHaveText(["Yard", "Mill"]);
});

test("the floor follows the player, and others can be looked at", async ({
  questhold,
}) => {
  const { game, button, rooms } = await play(questhold, mill);
  await game.type("north", "up");
  await expect(game.map).toContainText("1 floor up");
  await expect(button("Floor above")).toBeDisabled();
  await button("Floor below").click();
  await expect(rooms).toHaveText(["Yard", "Mill"]);
  await game.type("west");
  await expect(rooms).toHaveText(["Loft", "Hoist"]);
  await button("Floor below").click();
  await game.click(button("Yard"));
  await expect(game.status).toContainText("Yard");
});

test("the rooms are one Tab stop, keys move among them, and Enter travels", async ({
  questhold,
}) => {
  const { page, game, button, current } = await play(questhold, mill);
  await game.type("north", "up", "down", "south", "east", "map");
  await expect(game.map).toBeFocused();
  for (const [key, name] of [
    ["Tab", "Lane"],
    ["ArrowLeft", "Yard"],
    ["Tab", "Floor below"],
    ["Shift+Tab", "Yard"],
    ["PageUp", "Loft"],
    ["Home", "Lane"],
    ["ArrowUp", "Mill"],
  ]) {
    await page.keyboard.press(key);
    await expect(button(name), key).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(current).toHaveText("Mill");
});

test("dragging pans without travelling, and the wheel and buttons zoom", async ({
  questhold,
}) => {
  const { page, game, button, current } = await play(questhold, mill);
  await game.type("north");
  const yard = button("Yard");
  const width = async () => (await yard.boundingBox()).width;
  await yard.hover();
  const before = await yard.boundingBox();
  await page.mouse.down();
  await page.mouse.move(before.x, before.y + before.height / 2, { steps: 4 });
  await page.mouse.up();
  await expect
    .poll(async () => (await yard.boundingBox()).x)
    .toBeCloseTo(before.x - before.width / 2, -1);
  await game.answered();
  await expect(current).toHaveText("Mill");

  await button("Zoom in").click();
  await expect.poll(width).toBeCloseTo(before.width * 1.25);
  await yard.hover();
  await page.mouse.wheel(0, 400);
  await expect.poll(width).toBeLessThan(before.width);
});

test("on a long road the player stays in view, and far rooms are not drawn", async ({
  questhold,
}) => {
  const road = Array.from({ length: 40 }, (_, mile) => [
    `Mile${mile}`,
    mile < 39 ? { east: `Mile${mile + 1}` } : {},
  ]);
  const { game, rooms, current } = await play(
    questhold,
    Object.fromEntries(road),
  );
  await game.type(Array(39).fill("east").join(". "));
  await expect(current).toHaveText("Mile39");
  await expect(current).toBeInViewport({ ratio: 1 });
  expect(await rooms.count()).toBeLessThan(12);
});

test("axe finds no violation with floors, stairs and words drawn", async ({
  questhold,
}) => {
  const { page, game } = await play(questhold, mill);
  await game.type("north", "up", "down", "south", "in", "out", "east");
  expect(await violationsOn(page)).toEqual([]);
});
