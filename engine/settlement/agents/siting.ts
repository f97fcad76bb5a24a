import { footprint } from "../buildings.ts";
import { middleTileOf, type Area } from "../geometry.ts";
import type { BuildingKind } from "../kinds.ts";
import type { Tile } from "../maps/plan.ts";
import type { Order } from "../order.ts";
import { distance, isNearAny } from "./bearings.ts";
import type { Council } from "./council.ts";

/** How far from home an AI looks for deposits, and how many clusters of them it tries. */
export const horizon = 48;
const clustersTried = 6;

/** Whether a tile is about so near to the seat's land. It is much cheaper to ask than the rules. */
function nearOwnLand(
  { town, kinds }: Council,
  margin: number,
): (tile: Tile) => boolean {
  const claims = town.flatMap((building) => {
    const { radius } = kinds.buildings.at(building.kind);
    return radius > 0 && !building.isSite
      ? { ...middleTileOf(building), reach: radius + margin }
      : [];
  });
  return (tile) => claims.some((claim) => distance(claim, tile) <= claim.reach);
}

/** The nearest plot to a tile that the rules allow and that leaves a way round it. */
export function plotNear(
  council: Council,
  kind: BuildingKind,
  near: Tile,
  reach: number,
  home: Area,
): Extract<Order, { type: "build" }> | undefined {
  const { outlook } = council;
  const isClaimed = nearOwnLand(council, 1);
  const rotation = kind.width === kind.height ? 0 : council.random(2);
  const flip = council.random(2) * 2 - 1;
  for (let ring = 0; ring <= reach; ring++) {
    for (let down = -ring; down <= ring; down++) {
      const stride = Math.abs(down) === ring ? 1 : 2 * ring;
      for (let across = -ring; across <= ring; across += stride) {
        const middle = { x: near.x + flip * across, y: near.y + flip * down };
        const x = middle.x - (kind.width >> 1);
        const y = middle.y - (kind.height >> 1);
        const order = {
          type: "build",
          kind: kind.written.id,
          x,
          y,
          rotation,
        } as const;
        if (
          isClaimed(middle) &&
          outlook.isSkirted(footprint(kind, x, y, rotation), home) &&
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
  council: Council,
  kind: BuildingKind,
  home: Area,
): Order | undefined {
  const { gathers, range } = kind;
  if (gathers.length === 0) {
    return plotNear(council, kind, middleTileOf(home), horizon, home);
  }
  const tried: Tile[] = [];
  for (const deposit of council.outlook
    .depositsNear(home, horizon, gathers)
    .filter(nearOwnLand(council, range - 2))) {
    if (tried.length < clustersTried && !isNearAny(deposit, tried, range)) {
      tried.push(deposit);
      const order = plotNear(council, kind, deposit, range - 1, home);
      if (order) {
        return order;
      }
    }
  }
  return undefined;
}

/** Where to claim more land for a kind that has no plot: toward one of the nearer deposits for it beyond the border, or else any way. */
export function landFor(
  council: Council,
  { gathers }: BuildingKind,
  home: Area,
): Tile | undefined {
  if (gathers.length === 0) {
    const offset = (): number => council.random(horizon + 1) - horizon / 2;
    return { x: home.x + offset(), y: home.y + offset() };
  }
  const isOwn = nearOwnLand(council, 0);
  const beyond = council.outlook
    .depositsNear(home, horizon, gathers)
    .filter((deposit) => !isOwn(deposit));
  return beyond[
    council.random(4) > 0 ? 0 : council.random(1 + (beyond.length >> 1))
  ];
}
