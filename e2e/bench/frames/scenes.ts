import type { Order } from "../../../engine/game/views.ts";
import type { Point } from "../../../engine/settlement/geometry.ts";
import { diceFor } from "../../../engine/settlement/maps/dice.ts";
import { heightRange, relief } from "../../../engine/settlement/maps/relief.ts";
import type { Questhold } from "../../fixture/questhold.ts";
import { stageValley } from "../../fixture/staged-valley.ts";
import type { TownState } from "../../fixture/town-views.ts";

const side = 192;
export const middle = { x: side / 2, y: side / 2 };
const squadSize = 50;

export interface Scene {
  readonly name: string;
  /** The percentage of the open land that has a tree. */
  readonly trees?: number;
  /** Each begins so many tiles from the middle of the map. */
  readonly seats: readonly (Point & {
    readonly team: number;
    readonly units: Readonly<Record<string, number>>;
  })[];
  /** For a squad of the player's. `anywhere` gives a tile near the middle. */
  orders(units: number[], town: TownState, anywhere: () => Point): Order[];
}

const farRival = { x: 80, y: 80, team: 2, units: { worker: 1 } };

function marches(type: "move" | "attackMove"): Scene["orders"] {
  return (units, _, anywhere) =>
    Array.from({ length: 3 }, () => ({
      type,
      units,
      ...anywhere(),
      queued: true,
    }));
}

export const emptyTown: Scene = {
  name: "an empty town",
  seats: [{ x: 0, y: 0, team: 1, units: { spearman: 20 } }, farRival],
  orders: marches("move"),
};

export const crowds: readonly Scene[] = [
  {
    name: "marching",
    seats: [
      {
        x: 0,
        y: 0,
        team: 1,
        units: { spearman: 2000, archer: 2000, rider: 1200 },
      },
      farRival,
    ],
    orders: marches("move"),
  },
  {
    name: "working",
    trees: 12,
    seats: [{ x: 0, y: 0, team: 1, units: { worker: 5600 } }, farRival],
    orders(units, town) {
      const { deposits } = town;
      const near = town.units.find(({ id }) => id === units[0]) ?? middle;
      const distance = ({ x, y }: Point): number =>
        Math.hypot(x - near.x, y - near.y);
      const { x, y } = deposits.reduce((best, tree) =>
        distance(tree) < distance(best) ? tree : best,
      );
      return [{ type: "send", units, x, y }];
    },
  },
  {
    name: "fighting",
    seats: Array.from({ length: 8 }, (_, seat) => ({
      x: 20 * (seat % 4) - 30,
      y: seat < 4 ? -14 : 14,
      team: 1 + ((seat + (seat >> 2)) % 2),
      units: { spearman: 300, archer: 300, rider: 120 },
    })),
    orders: marches("attackMove"),
  },
];

/** Grass with meadows, ponds and copses, which leave room round each start. */
function rowsOf({ seats, trees = 2 }: Scene): string {
  const size = { width: side, height: side };
  const heights = relief(size, diceFor(1, "heights"));
  const strew = diceFor(1, "trees");
  const sorted = heights.toSorted();
  const level = (share: number): number =>
    sorted[Math.floor(share * sorted.length)] ?? heightRange;
  const tileAt = (x: number, y: number): string => {
    const distances = seats.map((seat) =>
      Math.hypot(middle.x + seat.x - x, middle.y + seat.y - y),
    );
    const height = heights[y * side + x] ?? 0;
    if (Math.min(...distances) < 7) {
      return distances.includes(0) ? String(distances.indexOf(0) + 1) : ".";
    }
    if (height < level(0.05)) {
      return "~";
    }
    if (strew(100) < (height > level(0.9) ? 50 : trees)) {
      return "T";
    }
    return height < level(0.3) ? "," : ".";
  };
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => tileAt(x, y)).join(""),
  ).join("\n");
}

/** The valley with this scene, in which neither stores nor soldiers give out while it is timed. */
export async function packOf(
  questhold: Questhold,
  scene: Scene,
): Promise<string> {
  const legend = { ".": "grass", ",": "meadow", "~": "water", T: "tree" };
  const scenario = {
    id: "crowd",
    title: "Crowd",
    map: { rows: rowsOf(scene), legend },
    seats: scene.seats.map(({ team, units }) => ({
      team,
      units,
      buildings: ["hall", "house", "house", "farm"],
    })),
  };
  const draft = await stageValley(questhold, scenario);
  const buildings = "settlement/buildings.yaml";
  await draft.replace(buildings, "stores: 150", "stores: 100000");
  await draft.replace(buildings, "health: 1200", "health: 100000");
  for (const health of [60, 30, 80]) {
    await draft.replace(
      "settlement/units.yaml",
      `health: ${health}\n`,
      `health: ${health * 20}\n`,
    );
  }
  return draft.folder;
}

/** For every squad of the player's. */
export function ordersOf(scene: Scene, town: TownState): Order[] {
  const dice = diceFor(1, "orders");
  const anywhere = (): Point => ({
    x: middle.x - 30 + dice(60),
    y: middle.y - 30 + dice(60),
  });
  const own = town.units.filter(({ seat }) => seat === 0).map(({ id }) => id);
  return Array.from({ length: Math.ceil(own.length / squadSize) }, (_, squad) =>
    own.slice(squad * squadSize, (squad + 1) * squadSize),
  ).flatMap((units) => scene.orders(units, town, anywhere));
}
