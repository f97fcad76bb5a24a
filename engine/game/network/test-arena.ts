import type { Pack } from "../../pack/schema.ts";
import { armsFiles } from "../test-battle.ts";
import type { Files } from "../test-game.ts";
import { townPack } from "../test-town.ts";

/** 64 by 25 tiles, with eight starts in two rows and trees by each. */
const field = Array.from({ length: 25 }, (_, y) =>
  [1, 2, 3, 4]
    .map((start) =>
      y === 4 || y === 20
        ? `...TT...${start + (y === 4 ? 0 : 4)}.......`
        : ".".repeat(16),
    )
    .join(""),
).join("\n");

const behaviours = `
id: worker
tree:
  first:
    - steps: [findSiteToBuild, walkToWork, build]
    - steps: [findSiteToSupply, walkToSource, pickUp, walkToDestination, putDown]
    - steps: [findDeposit, walkToWork, gather, walkToDestination, putDown]
    - rest`;

/** A small skirmish, in which each seat has a hall, two workers and a guard. */
export function arenaPack(scenario = "", files: Files = {}): Pack {
  return townPack({
    behaviours,
    rows: field,
    seat: "{ buildings: hall, units: { worker: 2, guard: 1 }, stock: { wood: 60 } }",
    scenario: `skirmish: true\n${scenario}`,
    files: { ...armsFiles, ...files },
  });
}
