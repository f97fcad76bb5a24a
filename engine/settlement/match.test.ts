import fc from "fast-check";
import { expect, test } from "vitest";
import { behaviours } from "../node/test-sources.ts";
import { unitFields } from "./records.ts";
import { meadow, TestTown, townPack } from "../game/test-town.ts";

const seat =
  "{ buildings: hall, units: { worker: 6, guard: 2 }, stock: { wood: 90, stone: 20 } }";
const rows = meadow
  .replace("..............................", "......................TT......")
  .replace("..............................", "..........................2...");
const pack = townPack({ behaviours, rows, seat: `${seat}, ${seat}` });

const spot = {
  x: fc.integer({ min: -1, max: 18 }),
  y: fc.integer({ min: -1, max: 13 }),
};
const units = fc.uniqueArray(fc.nat(7), { minLength: 1, maxLength: 4 });
const building = fc.nat(14);
const of = (type, keys) => fc.record({ type: fc.constant(type), ...keys });
const order = fc.oneof(
  {
    weight: 8,
    arbitrary: of("build", {
      kind: fc.constantFrom(
        "wall",
        "wall",
        "house",
        "shed",
        "cutter",
        "quarry",
        "mill",
        "tower",
      ),
      ...spot,
      rotation: fc.nat(3),
    }),
  },
  {
    weight: 3,
    arbitrary: of("send", { units, ...spot, queued: fc.boolean() }),
  },
  {
    weight: 1,
    arbitrary: of("send", { units, x: fc.constant(3), y: fc.constant(2) }),
  },
  {
    weight: 1,
    arbitrary: of("move", { units, ...spot, queued: fc.boolean() }),
  },
  { weight: 1, arbitrary: of("stop", { units }) },
  { weight: 2, arbitrary: of("cancel", { building }) },
  {
    weight: 2,
    arbitrary: of("demolish", { building: building.map((id) => id + 1) }),
  },
  { weight: 1, arbitrary: of("halt", { building, halted: fc.boolean() }) },
  {
    weight: 2,
    arbitrary: of("train", {
      building: fc.constant(0),
      kind: fc.constantFrom("worker", "guard"),
    }),
  },
  {
    weight: 1,
    arbitrary: of("untrain", { building: fc.constant(0), position: fc.nat(1) }),
  },
  { weight: 1, arbitrary: of("rally", { building: fc.constant(0), ...spot }) },
);

const range = (length) => Array.from({ length }, (_, index) => index);
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** Everything that exists of each resource, less what was made and with what was used up. */
function goodsOf({
  kinds,
  land,
  buildings,
  units: { columns, count },
  made,
  spent,
}) {
  return kinds.resources.all.map(
    (_, resource) =>
      total(
        land
          .depositTiles()
          .map((tile) => [land.depositAt(tile), land.depositAmounts.get(tile)])
          .map(([kind, amount]) =>
            kinds.deposits.at(kind).resource === resource ? amount : 0,
          ),
      ) +
      total(
        range(buildings.count).map((id) =>
          buildings.exists(id) ? buildings.stock.get(id, resource) : 0,
        ),
      ) +
      total(
        range(count).map((id) =>
          columns.load.get(id) === resource ? columns.carried.get(id) : 0,
        ),
      ) +
      spent.get(resource) -
      made.get(resource),
  );
}

function faultsOf({ land, buildings, units: { columns, count } }) {
  return [
    ...range(count)
      .filter(
        (id) =>
          !land.navigation.isOpen(columns.tile.get(id)) ||
          !land.navigation.isOpen(columns.next.get(id)),
      )
      .map((id) => `unit ${id} is in a wall`),
    ...range(buildings.count)
      .filter((id) =>
        range(3).some((resource) => buildings.spare(id, resource) < 0),
      )
      .map((id) => `building ${id} is overdrawn`),
  ];
}

test("under random orders goods are conserved, nobody is in a wall, and saving changes nothing", () => {
  let built = 0;
  const property = fc.property(
    fc.array(fc.tuple(order, fc.nat(40), fc.boolean()), {
      minLength: 60,
      maxLength: 60,
    }),
    (steps) => {
      const [town, reloaded] = [new TestTown(pack), new TestTown(pack)];
      const { settlement } = town.game.contest;
      const goods = goodsOf(settlement);
      for (const [one, ticks, reloads] of steps) {
        expect(reloaded.order(one)).toBe(town.order(one));
        for (let tick = 0; tick < ticks; tick++) {
          town.game.contest.run(1);
          if (faultsOf(settlement).length > 0) {
            expect(faultsOf(settlement)).toEqual([]);
          }
        }
        expect(goodsOf(settlement)).toEqual(goods);
        if (reloads) {
          reloaded.reload();
        }
        reloaded.game.tick(ticks);
      }
      expect(reloaded.game.standing()).toEqual(town.game.standing());
      built += total(Object.values(town.game.standing().players[0].buildings));

      // The views that were sent bit by bit add up to a whole one.
      const known = new Map();
      const apply = ({ units: records }) =>
        range(records.length / unitFields.length).forEach((row) =>
          known.set(
            records[row * unitFields.length],
            String(
              records.slice(
                row * unitFields.length,
                (row + 1) * unitFields.length,
              ),
            ),
          ),
        );
      reloaded.tiles.forEach(apply);
      const pieced = new Map(known);
      reloaded.game.sendViews();
      apply(reloaded.tiles.at(-1));
      expect(pieced).toEqual(known);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 30 });
  expect(built).toBeGreaterThan(100);
});
