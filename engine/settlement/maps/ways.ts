import FlatQueue from "flatqueue";
import type { Size } from "../geometry.ts";
import type { Dice } from "./dice.ts";
import type { Tile } from "./plan.ts";
import { noise } from "./relief.ts";
import { disc, indexAt } from "./shapes.ts";

/** Ways are planned on squares of this many tiles a side, which is quick and makes them as wide. */
const block = 3;
const steps = disc(1).filter(({ x, y }) => x !== 0 || y !== 0);
const brush = disc(2);

/** What it costs to clear each block. A little chance makes the ways wind. */
function blockCosts(
  size: Size,
  blocks: Size,
  obstacles: Uint8Array,
  dice: Dice,
): Int16Array {
  const costs = noise(blocks, [6, 12], dice).map((cost) => cost + 1);
  for (let y = 0; y < size.height; y++) {
    const row = Math.floor(y / block) * blocks.width;
    for (let x = 0; x < size.width; x++) {
      const at = row + Math.floor(x / block);
      costs[at] = (costs[at] ?? 0) + (obstacles[y * size.width + x] ?? 0);
    }
  }
  return costs;
}

function cheapestRoute(
  blocks: Size,
  costs: Int16Array,
  from: number,
  to: number,
): number[] {
  const spent = new Int32Array(costs.length).fill(0x7fffffff);
  const previous = new Int32Array(costs.length).fill(-1);
  const done = new Uint8Array(costs.length);
  const queue = new FlatQueue<number>();
  spent[from] = 0;
  for (
    let at: number | undefined = from;
    at !== undefined && at !== to;
    at = queue.pop()
  ) {
    if (done[at] === 1) {
      continue;
    }
    done[at] = 1;
    const x = at % blocks.width;
    const y = (at - x) / blocks.width;
    for (const step of steps) {
      const next = indexAt(blocks, x + step.x, y + step.y);
      if (next >= 0) {
        const length = step.x === 0 || step.y === 0 ? 5 : 7;
        const total = (spent[at] ?? 0) + length * (costs[next] ?? 0);
        if (total < (spent[next] ?? 0)) {
          spent[next] = total;
          previous[next] = at;
          queue.push(next, total);
        }
      }
    }
  }
  const route: number[] = [];
  for (let at = to; at >= 0; at = previous[at] ?? -1) {
    route.push(at);
  }
  return route;
}

/**
 * The tiles to keep open so that a wide way leads from each start to the next,
 * and from the last to the first. `obstacles` has the cost of clearing each
 * tile, so ways go round what they can and cross the rest where it is narrow.
 */
export function ways(
  size: Size,
  starts: readonly Tile[],
  obstacles: Uint8Array,
  dice: Dice,
): number[] {
  const blocks = {
    width: Math.ceil(size.width / block),
    height: Math.ceil(size.height / block),
  };
  const costs = blockCosts(size, blocks, obstacles, dice);
  const stops = starts.map(({ x, y }) =>
    indexAt(blocks, Math.floor(x / block), Math.floor(y / block)),
  );
  // Two starts need one way, and one needs none.
  const legs = stops.length > 2 ? stops.length : stops.length - 1;
  return stops
    .slice(0, legs)
    .flatMap((from, leg) =>
      cheapestRoute(blocks, costs, from, stops.at(leg - 1) ?? from),
    )
    .flatMap((at) => {
      // The last block of a row or column may hang over the edge.
      const x = Math.min((at % blocks.width) * block + 1, size.width - 2);
      const y = Math.min(
        Math.floor(at / blocks.width) * block + 1,
        size.height - 2,
      );
      return brush.map((offset) => indexAt(size, x + offset.x, y + offset.y));
    })
    .filter((index) => index >= 0);
}
