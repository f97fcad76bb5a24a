import { expect, test } from "vitest";
import { TestTown, townPack } from "../../game/test-town.ts";
import { behaviours } from "../../node/test-sources.ts";

const start = (workers) =>
  new TestTown(
    townPack({
      behaviours,
      seat: `{ buildings: hall, units: { worker: ${workers} }, stock: { wood: 50 } }`,
    }),
  );
const nobody = /^Nobody is free to build/;

test("with everyone ordered to gather, a site and the messages say so, until one is sent", () => {
  const town = start(2);
  town.order({ type: "send", units: [0, 1], x: 2, y: 2 });
  town.pass(1);
  town.build("house", 14, 3);
  const said = Array.from({ length: 40 }, () => {
    town.printed = [];
    town.pass(1);
    return JSON.stringify(town.printed);
  });
  expect(town.status({ building: 1 })).toMatch(nobody);
  expect(
    town.tiles
      .flatMap(({ buildings }) => buildings)
      .findLast(({ id }) => id === 1).stalled,
  ).toBe(true);
  expect(said.join().match(/Nobody is free/g)).toHaveLength(1);

  town.order({ type: "send", units: [0], x: 14, y: 3 });
  town.pass(20);
  expect(town.status({ building: 1 })).toBe("In good order.");
});

/** Two work at a cutter, and the third is free. */
function staffed() {
  const town = start(3);
  town.build("cutter", 5, 2);
  town.pass(8);
  expect(town.state().buildings.staff.get(1)).toBe(2);
  return town;
}

function helpers(town, seconds) {
  const seen = new Set();
  for (let step = 0; step < seconds * 2; step++) {
    town.pass(0.5);
    const { workplace, to, site } = town.state().units.columns;
    for (const unit of [0, 1, 2]) {
      if (
        workplace.get(unit) === 1 &&
        Math.max(to.get(unit), site.get(unit)) > 1
      ) {
        seen.add(unit);
      }
    }
  }
  return seen.size;
}

test.each([
  [1, 0],
  [3, 2],
])(
  "with one free worker and %i sites, %i of the staff help",
  (sites, count) => {
    const town = staffed();
    for (let site = 0; site < sites; site++) {
      town.build("house", 18, 1 + 2 * site);
    }
    expect(helpers(town, 8)).toBe(count);
  },
);

test("a free worker who is walled in does not keep the staff from building", () => {
  const town = staffed();
  const { workplace } = town.state().units.columns;
  const free = [0, 1, 2].find((unit) => workplace.get(unit) !== 1);
  town.order({ type: "send", units: [free], x: 0, y: 12 });
  town.pass(5);
  for (const [x, y] of [
    [0, 11],
    [1, 11],
    [1, 12],
  ]) {
    expect(town.build("wall", x, y)).toBe("");
  }
  town.pass(20);
  town.build("house", 14, 3);
  town.pass(20);
  expect(town.status({ building: 5 })).toBe("In good order.");
});
