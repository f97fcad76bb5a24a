import { describe, expect, test } from "vitest";
import { TestBattle } from "../../game/test-battle.ts";
import { behaviours } from "../../node/test-sources.ts";
import { shotFields } from "../records.ts";

const battle = (setup = {}) => new TestBattle({ behaviours, ...setup });
const range = (length) => Array.from({ length }, (_, index) => index);

/** A wall of seat 1 right across the map, with a gate at 40, 6. */
function walled() {
  const war = battle();
  const parts = range(13).map((y) =>
    war.erect(1, y === 6 ? "gate" : "wall", 40, y),
  );
  const standing = () =>
    parts.filter((id) => war.settlement.buildings.exists(id)).length;
  return { war, standing };
}

describe("fighting", () => {
  test("a blow is damage and bonus less armour, once a second", () => {
    const war = battle();
    const [guard, horse] = [
      war.put(0, "guard", 20, 6),
      war.put(1, "horse", 21, 6),
    ];
    war.pass(2);
    expect([war.health(guard), war.health(horse)]).toEqual([
      40 - 2 * 4,
      60 - 2 * 16,
    ]);
    expect(war.status({ units: [guard] })).toBe("Attacking: Horse.");
  });

  test.each([
    ["guard", 5],
    ["guard", 6],
    ["horse", 4],
    ["horse", 5],
    ["bow", 7],
  ])("of two of a %s who meet %i tiles apart, both fall", (kind, gap) => {
    const war = battle();
    const pair = [war.put(0, kind, 20, 6), war.put(1, kind, 20 + gap, 6)];
    war.pass(15);
    expect(pair.map((unit) => war.health(unit))).toEqual([0, 0]);
  });

  test("a guard defends itself, is not lured far, and goes back to its post", () => {
    const war = battle();
    const [guard, lure] = [
      war.put(0, "guard", 20, 6),
      war.put(1, "worker", 24, 6),
    ];
    war.command(1, { type: "move", units: [lure], x: 50, y: 6 });
    war.pass(2);
    expect(war.place(guard)[0]).toBeGreaterThan(22);
    war.pass(10);
    expect([war.place(guard), war.status({ units: [guard] })]).toEqual([
      [20, 6],
      "Standing by.",
    ]);
  });

  test("a move passes enemies by, and an attack-move fights them and goes on", () => {
    for (const [type, health] of [
      ["move", 20],
      ["attackMove", 0],
    ]) {
      const war = battle();
      const [horse, worker] = [
        war.put(0, "horse", 12, 6),
        war.put(1, "worker", 22, 8),
      ];
      war.command(1, { type: "stop", units: [worker] });
      war.order({ type, units: [horse], x: 32, y: 6 });
      war.pass(20);
      expect([war.health(worker), war.place(horse)]).toEqual([health, [32, 6]]);
    }
  });

  test("`send` on an enemy attacks that one, and queued attacks follow in turn", () => {
    const war = battle();
    const guard = war.put(0, "guard", 20, 6);
    const [near, far] = [
      war.erect(1, "wall", 21, 6),
      war.erect(1, "wall", 24, 6),
    ];
    war.pass(1);
    war.order({ type: "send", units: [guard], x: 24, y: 6 });
    war.order({
      type: "attack",
      units: [guard],
      target: { building: near },
      queued: true,
    });
    const left = () =>
      [near, far].map((id) => war.settlement.buildings.exists(id));
    war.pass(6);
    expect(left()).toEqual([true, false]);
    war.pass(6);
    expect(left()).toEqual([false, false]);
  });

  test("a tower shoots what is in range, and the shots are shown", () => {
    const war = battle();
    war.erect(0, "tower", 20, 6);
    const [near, far] = [
      war.put(1, "guard", 24, 6),
      war.put(1, "worker", 26, 6),
    ];
    war.pass(7);
    expect([war.health(near), war.health(far)]).toEqual([0, 20]);
    expect(war.tiles.flatMap(({ shots }) => [...shots])).toHaveLength(
      6 * shotFields.length,
    );
  });

  test("a worker who is hit flees to the hall, and the player is told once", () => {
    const war = battle();
    const worker = war.put(0, "worker", 20, 6);
    war.put(1, "bow", 25, 6);
    war.pass(1.5);
    expect(war.status({ units: [worker] })).toBe("Fleeing from an attack.");
    war.pass(6);
    expect(war.place(worker)[0]).toBe(5);
    expect(war.tiles.flatMap(({ alerts }) => alerts)).toEqual([
      { text: "Your people are under attack!", x: 20, y: 6 },
    ]);
    expect(war.outlook(0).recentAttacks()).toMatchObject([{ x: 20, y: 6 }]);
    expect(war.outlook(1).recentAttacks()).toEqual([]);
  });
});

describe("walls", () => {
  test("a gate lets only its own team through", () => {
    const { war, standing } = walled();
    const [ours, theirs] = [
      war.put(0, "worker", 37, 2),
      war.put(1, "worker", 43, 10),
    ];
    expect(war.command(0, { type: "move", units: [ours], x: 42, y: 2 })).toBe(
      "cannotGetThere",
    );
    war.command(0, { type: "move", units: [ours], x: 50, y: 2 });
    war.command(1, { type: "move", units: [theirs], x: 37, y: 10 });
    war.pass(6);
    expect([war.place(ours), war.place(theirs), standing()]).toEqual([
      [39, 2],
      [37, 10],
      13,
    ]);
  });

  test("an attack-move breaks one hole, and takes the hall behind it", () => {
    const { war, standing } = walled();
    const units = range(3).map((y) => war.put(0, "guard", 30, 5 + y));
    war.order({ type: "attackMove", units, x: 55, y: 6 });
    war.pass(25);
    expect([war.hud.outcome?.result, standing()]).toEqual(["won", 12]);
    const kills = war.hud.settlement.history.measures.at(-1);
    expect(kills).toEqual({
      label: "Enemies destroyed",
      samples: [
        [0, 2],
        [0, 0],
      ],
    });
  });
});

test("what is destroyed is counted for quests, and leaves no goods or claims behind", () => {
  const war = battle({
    scenario:
      "onStart: { startQuest: raid }\nwinWhen: [{ questIs: { quest: raid, state: done } }, { enemyUnits: { atMost: 0 } }]",
    files: {
      quests:
        "{ id: raid, title: Raid, objectives: { text: Burn it, event: 'destroyed:cutter' } }",
    },
  });
  const { settlement } = war;
  const { units, buildings, land, made, spent } = settlement;
  const cutter = war.erect(1, "cutter", 31, 1);
  const worker = war.put(1, "worker", 30, 3);
  while (
    buildings.stock.get(cutter, 0) === 0 ||
    units.columns.carried.get(worker) === 0
  ) {
    war.game.tick(1);
  }
  const horses = range(5).map((x) => war.put(0, "horse", 27 + x, 4));
  war.pass(15);
  expect(war.hud.outcome?.result).toBe("won");
  const inTrees = land
    .depositTiles()
    .reduce((sum, tile) => sum + land.depositAmounts.get(tile), 0);
  expect(inTrees + buildings.stock.get(0, 0) + buildings.stock.get(1, 0)).toBe(
    40 + made.get(0) - spent.get(0),
  );
  expect(spent.get(0)).toBeGreaterThan(5);
  const claimed = (column) =>
    range(60 * 13).reduce((sum, tile) => sum + column.get(tile), 0);
  expect([
    claimed(land.standing),
    claimed(land.gatherers),
    buildings.staff.get(cutter),
    units.freeWorkers.get(1),
  ]).toEqual([horses.length, 0, 0, 0]);
});

test("allies spare each other, share their sight and win together", () => {
  const seats = [2, 1, 2].map(
    (team) => `{ team: ${team}, buildings: hall, strategy: none }`,
  );
  const war = battle({ seat: seats.join() });
  const [ours, ally] = [war.put(0, "guard", 20, 6), war.put(2, "guard", 21, 6)];
  war.pass(2);
  expect(
    war.command(0, { type: "attack", units: [ours], target: { unit: ally } }),
  ).toBe("noSuchEnemy");
  expect([
    war.health(ours),
    war.outlook(0).allies(),
    war.outlook(0).enemies(),
  ]).toEqual([40, [2], [1]]);
  war.command(2, { type: "attackMove", units: [ally], x: 55, y: 6 });
  war.pass(15);
  expect(war.outlook(0).enemyBuildings()).toMatchObject([{ id: 1, seat: 1 }]);
  war.pass(10);
  expect(war.hud.outcome?.result).toBe("won");
});

test("hashes agree across saves and loads in the middle of a battle", () => {
  const [straight, reloaded] = [walled().war, walled().war];
  for (const war of [straight, reloaded]) {
    const army = (seat, x) =>
      range(12).map((y) =>
        war.put(seat, ["guard", "bow", "horse", "worker"][y % 4], x, y + 1),
      );
    war.erect(1, "tower", 42, 4);
    war.erect(1, "cutter", 31, 1);
    war.command(0, {
      type: "attackMove",
      units: [...army(0, 27), ...army(0, 28)],
      x: 55,
      y: 6,
    });
    war.command(1, {
      type: "attackMove",
      units: army(1, 43).slice(0, 7),
      x: 20,
      y: 6,
    });
    war.put(1, "worker", 30, 1);
  }
  for (let round = 0; round < 14; round++) {
    if (round === 4) {
      for (const war of [straight, reloaded]) {
        const [{ id }] = war.outlook(0).enemyUnits();
        const units = war
          .outlook(0)
          .units()
          .slice(0, 3)
          .map((unit) => unit.id);
        expect(war.order({ type: "attack", units, target: { unit: id } })).toBe(
          "",
        );
      }
    }
    straight.game.tick(23);
    reloaded.game.tick(23);
    reloaded.reload();
    expect(reloaded.game.standing()).toEqual(straight.game.standing());
  }
  const { kills } = straight.settlement.combat;
  expect(Math.min(kills.get(0), kills.get(1))).toBeGreaterThan(1);
});
