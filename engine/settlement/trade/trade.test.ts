import { expect, test } from "vitest";
import { loadFiles } from "../../game/test-game.ts";
import { TestTown, townFiles, townPack } from "../../game/test-town.ts";
import { tearDown } from "../economy/construction.ts";
import { grant, stockOf } from "../economy/stores.ts";
import { obey } from "../orders.ts";
import { addCrowd } from "../people.ts";

const rows = `
  ........................................
  ........................................
  ....1.........................2.........
  ........................................
  ........................................
  ${"........................................\n  ".repeat(14)}........................................
  ..................3.....................
  ........................................`;
const files = {
  "settlement/resources.yaml":
    "[{ id: wood, name: Wood }, { id: stone, name: Stone, value: 2 }, { id: plank, name: Plank, value: 30 }]",
  "settlement/buildings.yaml": `
- { id: hall, name: Hall, vital: true, stores: 200 }
- { id: market, name: Market, market: true, reserve: 10 }`,
  "settlement/units.yaml": `
- { id: cart, name: Cart, speed: 10, trades: 20, behaviour: cart }
- { id: raider, name: Raider, attack: { damage: 50, range: 6 }, behaviour: raider }`,
  "settlement/technologies.yaml": `
- { id: left, name: Left, excludes: right }
- { id: right, name: Right }
- { id: glass, name: Glass, requires: kilns, tradeValue: 20 }
- { id: kilns, name: Kilns, tradeValue: 40 }
- { id: nets, name: Nets, tradeValue: 20 }`,
};
const setup = ({ carts = 1, stone = 100, more = {} } = {}) => ({
  behaviours:
    "[{ id: cart, tree: { first: [trade, rest] } }, { id: raider, tree: rest }]",
  rows,
  seat: `{ team: 1, buildings: [hall, market], units: { cart: ${carts} }, stock: { wood: 100 }, technologies: nets },
    { team: 1, name: Bea, buildings: [hall, market], stock: { stone: ${stone} }, technologies: [left, glass, kilns] },
    { buildings: [hall, market] }`,
  files: { ...files, ...more },
});
const start = (options) => new TestTown(townPack(setup(options)));
const [home, partner, enemy] = [1, 3, 5];
const route = {
  type: "trade",
  building: home,
  sell: "wood",
  buy: "stone",
  partner,
};
const live = (town) => town.game.contest.settlement;
const stocks = (town) =>
  [0, 1].map((seat) => stockOf(live(town), seat).slice(0, 2));
const cartSays = (town) => town.status({ units: [0] });

function goodsOf(town) {
  const { units, spent } = live(town);
  const totals = [0, 1].map((resource) =>
    stocks(town).reduce(
      (sum, stock) => sum + stock[resource],
      spent.get(resource),
    ),
  );
  for (const cart of units
    .of(0)
    .filter((id) => units.columns.carried.get(id))) {
    totals[units.columns.load.get(cart)] += units.columns.carried.get(cart);
  }
  return totals;
}

function passUntil(town, status) {
  for (let ticks = 0; ticks < 600 && cartSays(town) !== status; ticks++) {
    town.game.tick(1);
  }
  expect(cartSays(town)).toBe(status);
}

test("a cart carries goods out and back, and the quest counts what comes home", () => {
  const quests =
    '{ id: q, title: Q, autoStart: true, objectives: { id: n, text: N, event: "traded:stone", count: 99 } }';
  const town = start({ more: { "quests.yaml": quests } });
  const panel = () => town.game.inspect({ building: home });
  expect(panel().status).toBe("No trade: choose a partner at the market.");
  const press = (label) =>
    town.order(panel().actions.find((action) => action.label === label).order);
  expect([press("Buying Plank"), press("Trade with Bea")]).toEqual(["", ""]);
  expect(panel().status).toBe(
    "Trading at 2 Wood for 1 Stone, and learning Kilns.",
  );
  passUntil(town, "Taking Wood to the partner's market.");
  expect(stocks(town)).toEqual([
    [80, 0],
    [0, 100],
  ]);
  passUntil(town, "Bringing Stone home.");
  expect(stocks(town)).toEqual([
    [80, 0],
    [20, 90],
  ]);
  expect(
    live(town).land.xOf(live(town).units.columns.tile.get(0)),
  ).toBeGreaterThan(25);
  passUntil(town, "Fetching Wood from the market.");
  expect(stocks(town)).toEqual([
    [80, 10],
    [20, 90],
  ]);
  expect(town.hud.objective).toBe("N (10/99)");
  expect(panel().gauges.at(-1)).toMatchObject({
    label: "Learning",
    value: 20,
    max: 40,
  });
});

test("carts that vie for few goods conserve them, keep the reserve, and are not changed by saving", () => {
  const [town, reloaded] = [0, 1].map(() => start({ carts: 3, stone: 35 }));
  town.order(route);
  reloaded.order(route);
  for (let step = 0; step < 40; step++) {
    town.game.tick(19);
    reloaded.reload();
    reloaded.game.tick(19);
    expect(goodsOf(town)).toEqual([100, 35]);
    expect(reloaded.game.standing()).toEqual(town.game.standing());
  }
  expect(stocks(town)).toEqual([
    [50, 25],
    [50, 10],
  ]);
  expect(cartSays(town)).toBe("No trade: the partner has no Stone to spare.");
});

test("trade teaches both sides in the tree's order, and never makes a choice for them", () => {
  const town = start();
  const known = () =>
    town.game.snapshot().settlement.knowledge.known.slice(0, 2);
  town.order(route);
  passUntil(town, "Bringing Stone home.");
  expect(known()).toEqual([["nets"], ["left", "glass", "kilns", "nets"]]);
  passUntil(town, "Fetching Wood from the market.");
  passUntil(town, "Bringing Stone home.");
  expect(known()[0]).toEqual(["kilns", "nets"]);
  town.pass(45);
  expect(known()[0]).toEqual(["glass", "kilns", "nets"]);
  expect(cartSays(town)).toBe(
    "No trade: too little Wood beyond the 10 that you keep.",
  );
});

test.each([
  ["the partner's market is gone", (town) => tearDown(live(town), partner)],
  [
    "the partner's market is halted",
    (town) =>
      obey(live(town), 1, { type: "halt", building: partner, halted: true }),
  ],
  [
    "the partner has no room for Wood",
    (town) => grant(live(town), 1, [200, 0, 0]),
  ],
  [
    "the market is halted",
    (town) => town.order({ type: "halt", building: home, halted: true }),
  ],
  [
    "a cart holds too little for a fair exchange",
    (town) => town.order({ ...route, sell: "plank", buy: "wood" }),
  ],
])("when %s, a cart brings its load back", (reason, upset) => {
  const town = start();
  town.order(route);
  passUntil(town, "Taking Wood to the partner's market.");
  town.pass(1);
  upset(town);
  expect(cartSays(town)).toBe("Bringing Wood back unsold.");
  town.pass(12);
  expect([stocks(town)[0], cartSays(town)]).toEqual([
    [100, 0],
    `No trade: ${reason}.`,
  ]);
});

test("a cart that is called away takes up its journey again", () => {
  const town = start();
  town.order(route);
  passUntil(town, "Taking Wood to the partner's market.");
  town.order({ type: "move", units: [0], x: 10, y: 0 });
  passUntil(town, "Bringing Stone home.");
  expect(goodsOf(town)).toEqual([100, 100]);
});

test("a raided cart's load is lost", () => {
  const town = start();
  town.order(route);
  passUntil(town, "Taking Wood to the partner's market.");
  addCrowd(live(town), 2, 1, 1, live(town).land.tileAt(18, 4));
  town.pass(10);
  expect(live(town).units.exists(0)).toBe(false);
  expect(stocks(town)).toEqual([
    [80, 0],
    [0, 100],
  ]);
  expect(goodsOf(town)).toEqual([100, 100]);
  expect(town.status({ building: home })).toBe("No trade: you have no cart.");
});

test.each([
  [{ partner: enemy }, "You can trade only with the market of an ally."],
  [{ partner: home }, "You can trade only with the market of an ally."],
  [{ partner: 2 }, "You can trade only with the market of an ally."],
  [{ partner: 999 }, "You can trade only with the market of an ally."],
  [{ building: partner }, "That is not yours to command."],
  [{ building: 0 }, "That is not a market."],
  [{ buy: "wood" }, "Choose two different resources."],
  [{ buy: "silk" }, "There is no such thing in this game."],
])("a route with %o is refused", (change, problem) => {
  expect(start().order({ ...route, ...change })).toBe(problem);
});

test.each([
  ["carries: 5, behaviour: cart", "cannot be both a worker and a cart"],
  ["", "it will never trade"],
])("the check reports a cart with '%s'", (keys, message) => {
  const more = {
    "settlement/units.yaml": `{ id: cart, name: Cart, trades: 5, ${keys} }`,
  };
  expect(loadFiles(townFiles(setup({ more }))).diagnostics).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});
