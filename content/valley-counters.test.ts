import { join } from "node:path";
import { expect, test } from "vitest";
import { readPack } from "../engine/node/read-pack.ts";
import { found } from "../engine/settlement/founding.ts";
import { Kinds } from "../engine/settlement/kinds.ts";
import { Match } from "../engine/settlement/match.ts";
import { obey } from "../engine/settlement/orders.ts";

const { pack } = await readPack(join(import.meta.dirname, "valley"));
const kinds = new Kinds(pack);
const side = 40;

/** As many as so many goods would pay for. */
function army(id, goods) {
  const { cost } = kinds.units.at(kinds.units.positionOf(id));
  const price = cost.reduce((sum, amount) => sum + amount, 0);
  return { units: { [id]: Math.max(1, Math.round(goods / price)) } };
}

function winnerOf(ids, goods) {
  const starts = [
    { x: 8, y: 20 },
    { x: 31, y: 20 },
  ];
  const plan = {
    width: side,
    height: side,
    terrain: new Uint8Array(side * side).fill(
      pack.terrain.findIndex(({ blocked }) => !blocked),
    ),
    deposits: [],
    objects: [],
    starts,
  };
  const settlement = found(
    kinds,
    plan,
    ids.map((id) => army(id, goods)),
  );
  const match = new Match(
    settlement,
    ids.map(() => ({ act: () => [] })),
    1,
  );
  for (const seat of ids.keys()) {
    obey(settlement, seat, {
      type: "attackMove",
      units: settlement.units.of(seat),
      ...starts[1 - seat],
    });
  }
  while (match.winner() === null && settlement.tick < 1200) {
    match.tick();
  }
  return ids[match.winner()];
}

test.each([
  ["spearman", "rider"],
  ["rider", "archer"],
  ["archer", "spearman"],
])(
  "a %s beats a %s, alone and at equal cost, in either seat",
  (strong, weak) => {
    const winners = [1, 200, 600].flatMap((goods) => [
      winnerOf([strong, weak], goods),
      winnerOf([weak, strong], goods),
    ]);
    expect(winners).toEqual(winners.map(() => strong));
  },
);
