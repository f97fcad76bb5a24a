import fc from "fast-check";
import { expect, test } from "vitest";
import { TestBattle } from "../../game/test-battle.ts";
import { behaviours } from "../../node/test-sources.ts";
import { fogStates, unitFields } from "../records.ts";
import { blind, Fog } from "./fog.ts";

const isInRange = (across, down, range) =>
  across * across + down * down <= range * range + range;

test("eyes that move leave the same fog as circles drawn afresh", () => {
  const eye = fc.record({
    tile: fc.integer({ min: -1, max: 9 * 7 - 1 }),
    radius: fc.nat(5),
  });
  const property = fc.property(fc.array(fc.tuple(fc.nat(2), eye)), (moves) => {
    const fog = new Fog(9, 7);
    const eyes = [blind, blind, blind];
    let expected = Array(9 * 7).fill(fogStates.unexplored);
    for (const [which, to] of moves) {
      fog.shift(eyes[which], to);
      eyes[which] = to;
      expected = expected.map((state, at) =>
        eyes.some(
          ({ tile, radius }) =>
            tile >= 0 &&
            isInRange(
              (at % 9) - (tile % 9),
              Math.floor(at / 9) - Math.floor(tile / 9),
              radius,
            ),
        )
          ? fogStates.visible
          : Math.min(state, fogStates.remembered),
      );
    }
    expect([...fog.states]).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

/** All that the first seat can learn, by any means. */
function knowledgeOf(war, scout) {
  const outlook = war.outlook(0);
  const ids = [0, 1, 2, 3, 4, 5];
  const tiles = Array.from({ length: 60 * 13 }, (_, tile) => ({
    x: tile % 60,
    y: Math.floor(tile / 60),
  }));
  const changes = war.tiles.splice(0);
  war.game.sendViews();
  return {
    changes,
    whole: war.tiles.at(-1),
    hud: war.hud,
    panels: [
      ...ids.flatMap((id) => [{ units: [id] }, { building: id }]),
      ...tiles.filter(({ y }) => y < 3),
    ].map((selection) => war.game.inspect(selection)),
    outlook: [
      outlook.enemyUnits(),
      outlook.enemyBuildings(),
      outlook.recentAttacks(),
      outlook.depositsNear({ x: 4, y: 6, width: 1, height: 1 }, 60, [0]),
    ],
    answers: [
      ...ids
        .flatMap((id) => [{ unit: id }, { building: id }])
        .map((target) =>
          outlook.wouldAccept({ type: "attack", units: [scout], target }),
        ),
      ...tiles
        .filter(({ y }) => y < 3)
        .flatMap((tile) => [
          outlook.wouldAccept({ type: "send", units: [scout], ...tile }),
          outlook.isSkirted(
            { ...tile, width: 1, height: 1 },
            { x: 3, y: 5, width: 2, height: 2 },
          ),
          war.game.checkPlacement({
            type: "build",
            kind: "cutter",
            ...tile,
            rotation: 0,
          }),
        ]),
    ],
  };
}

test("nothing that happens under the fog changes what a seat can learn", () => {
  const [quiet, busy] = [false, true].map((isBusy) => {
    const war = new TestBattle({ behaviours });
    const scout = war.put(0, "horse", 26, 2);
    const tower = war.erect(1, "tower", 32, 2);
    war.order({ type: "move", units: [scout], x: 8, y: 6 });
    war.pass(5);
    if (isBusy) {
      war.command(1, { type: "demolish", building: tower });
      war.erect(1, "cutter", 30, 1);
      war.erect(1, "tower", 22, 2);
      war.put(1, "worker", 27, 1);
      war.put(1, "worker", 27, 2);
      war.put(1, "worker", 28, 2);
      war.put(1, "guard", 34, 3);
      for (const [x, y] of [
        [44, 0],
        [44, 1],
        [45, 1],
        [46, 1],
        [46, 0],
      ]) {
        war.erect(1, "wall", x, y);
      }
    }
    war.pass(25);
    return { war, scout, known: knowledgeOf(war, scout) };
  });
  expect(busy.known).toEqual(quiet.known);
  const { war, scout, known } = busy;
  expect(known.whole.buildings.map(({ id }) => id)).toEqual([0, 2]);
  expect([...known.whole.deposits]).toEqual([28, 0, 20, 29, 0, 20]);
  expect([8, 26, 50].map((x) => known.whole.fog[2 * 60 + x])).toEqual([
    2, 1, 0,
  ]);

  // A second look puts it right.
  war.reload();
  expect([...war.tiles.at(-1).deposits]).toEqual([28, 0, 20, 29, 0, 20]);
  war.order({ type: "move", units: [scout], x: 29, y: 3 });
  war.pass(5);
  const latest = war.tiles.at(-1);
  expect(latest.removedBuildings).toEqual([2]);
  expect([...latest.deposits].filter((_, at) => at % 3 === 2)).toEqual(
    [28, 29].map((tile) => war.settlement.land.depositAmounts.get(tile)),
  );
  expect(
    war
      .outlook(0)
      .enemyBuildings()
      .map(({ id }) => id),
  ).toEqual([3, 4]);
  expect(war.outlook(0).enemyUnits()).toMatchObject([{ id: 4, seat: 1 }]);
});

test("terrain is sent as it is explored, each tile once, and none before", () => {
  const war = new TestBattle({ behaviours });
  const scout = war.put(0, "horse", 8, 6);
  war.order({ type: "move", units: [scout], x: 30, y: 6 });
  for (let second = 0; second < 6; second++) {
    war.pass(1);
  }
  const sent = (views) =>
    views
      .flatMap(({ terrain }) => [...terrain].filter((_, at) => at % 2 === 0))
      .sort((first, second) => first - second);
  const { fog } = war.settlement.sight.of(0);
  const explored = [...fog.states.keys()].filter((tile) =>
    fog.isExplored(tile),
  );
  expect(explored).toContain(6 * 60 + 30);
  expect(explored).not.toContain(6 * 60 + 50);
  expect(sent(war.tiles)).toEqual(explored);
  war.reload();
  expect(sent(war.tiles.slice(-1))).toEqual(explored);
});

test("a deposit is sent when its tile is explored, and not before", () => {
  const war = new TestBattle({ behaviours });
  const sent = () => war.tiles.flatMap(({ deposits }) => [...deposits]);
  const scout = war.put(0, "horse", 8, 6);
  war.pass(1);
  expect(sent()).toEqual([]);
  war.order({ type: "move", units: [scout], x: 28, y: 2 });
  war.pass(6);
  expect(sent()).toEqual([28, 0, 20, 29, 0, 20]);
});

test("a unit that walks out of sight is withdrawn from the view", () => {
  const war = new TestBattle({ behaviours });
  const spy = war.put(1, "worker", 9, 6);
  war.pass(0.1);
  expect(war.tiles.at(-1).units[unitFields.seat]).toBe(1);
  war.command(1, { type: "move", units: [spy], x: 40, y: 6 });
  war.pass(3);
  expect([...war.tiles.at(-1).units]).toEqual([spy, -1, 0, 0, 0, 0, 0, 100]);
});

test("orders for another seat's units and buildings are refused, and change nothing", () => {
  const war = new TestBattle({ behaviours });
  const [own, foreign] = [
    war.put(0, "guard", 8, 6),
    war.put(1, "guard", 10, 6),
  ];
  war.pass(0.1);
  const before = war.game.standing().hash;
  const orders = [
    ...[[foreign], [own, foreign]].flatMap((units) => [
      ...["send", "move", "attackMove"].map((type) => ({
        type,
        units,
        x: 9,
        y: 9,
      })),
      { type: "attack", units, target: { unit: foreign } },
      { type: "stop", units },
    ]),
    { type: "demolish", building: 1 },
    { type: "train", building: 1, kind: "worker" },
  ];
  expect(orders.map((order) => war.command(0, order))).toEqual(
    orders.map(() => "notYours"),
  );
  expect(war.game.standing().hash).toBe(before);
});
