import { footprint } from "../buildings.ts";
import type { Area } from "../land.ts";
import type { Tile } from "../maps/plan.ts";
import type { Order } from "../order.ts";
import type { Outlook } from "./outlook.ts";

/** How far from home an AI looks for deposits, and how many clusters of them it tries. */
export const horizon = 48;
const clustersTried = 6;

/** The nearest plot to a tile that the rules allow and that leaves a way round it. */
export function plotNear(
  outlook: Outlook,
  kind: number,
  near: Tile,
  reach: number,
  home: Area,
): Order | undefined {
  const building = outlook.kinds.buildings.at(kind);
  const rotation =
    building.width === building.height ? 0 : outlook.random("rotation", 2);
  const flip = outlook.random("side", 2) * 2 - 1;
  for (let distance = 0; distance <= reach; distance++) {
    for (let down = -distance; down <= distance; down++) {
      for (
        let across = -distance;
        across <= distance;
        across += Math.abs(down) === distance ? 1 : 2 * distance
      ) {
        const [x, y] = [
          near.x + flip * across - (building.width >> 1),
          near.y + flip * down - (building.height >> 1),
        ];
        const order = {
          type: "build",
          kind: building.written.id,
          x,
          y,
          rotation,
        } as const;
        if (
          outlook.isSkirted(footprint(building, x, y, rotation), home) &&
          outlook.wouldAccept(order)
        ) {
          return order;
        }
      }
    }
  }
  return undefined;
}

/** Beside the nearest deposits if it gathers, and otherwise near home. */
export function plotFor(
  outlook: Outlook,
  kind: number,
  home: Area,
): Order | undefined {
  const { gathers, range } = outlook.kinds.buildings.at(kind);
  if (gathers.length === 0) {
    return plotNear(outlook, kind, home, horizon / 2, home);
  }
  const tried: Tile[] = [];
  for (const deposit of outlook.depositsNear(home, horizon, gathers)) {
    if (
      tried.length < clustersTried &&
      tried.every(
        ({ x, y }) => Math.abs(x - deposit.x) + Math.abs(y - deposit.y) > range,
      )
    ) {
      tried.push(deposit);
      const order = plotNear(outlook, kind, deposit, range - 1, home);
      if (order) {
        return order;
      }
    }
  }
  return undefined;
}
