import type { Order } from "../../../engine/game/views.ts";
import {
  tileAt,
  type Lens,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import type { Sprites } from "../drawing/sprites.ts";
import { column } from "../town/crowd.ts";
import { stanceOf } from "../town/seats.ts";
import type { Town } from "../town/town.svelte.ts";
import { tileMeant, unitAt } from "./picking.ts";

export interface Foe {
  readonly target: (Order & { type: "attack" })["target"];
  readonly tile: Point;
}

/** The enemy's unit or building at a place on the screen, even with a friend in front of it. */
export function foeAt(
  town: Town,
  sprites: Sprites,
  lens: Lens,
  screen: Point,
): Foe | undefined {
  const { crowd, setting } = town;
  const isHostile = (seat: number): boolean =>
    stanceOf(setting, seat) === "enemy";
  const row = unitAt(town, lens, screen, (other) =>
    isHostile(crowd.get(other, column.seat)),
  );
  if (row !== undefined) {
    return {
      target: { unit: crowd.get(row, column.id) },
      tile: tileAt({ x: crowd.x(row, 1), y: crowd.y(row, 1) }),
    };
  }
  const tile = tileMeant(town, sprites, lens, screen);
  const building = town.buildingAt(tile);
  return building && building.phase !== "rubble" && isHostile(building.seat)
    ? { target: { building: building.id }, tile }
    : undefined;
}

export function fightersAmong(
  { crowd, setting }: Town,
  units: readonly number[],
): number[] {
  return units.filter((id) => {
    const row = crowd.rowOf(id);
    const kind = row === undefined ? -1 : crowd.get(row, column.kind);
    return setting.legend.units[kind]?.attack !== undefined;
  });
}

/** The player's soldiers: the units that can attack, and neither carry nor trade. */
export function armyOf({ crowd, setting }: Town): number[] {
  const ids = [];
  for (let row = 0; row < crowd.count; row += 1) {
    const kind = setting.legend.units[crowd.get(row, column.kind)];
    if (
      crowd.get(row, column.seat) === setting.seat &&
      kind?.attack &&
      !kind.carries &&
      !kind.trades
    ) {
      ids.push(crowd.get(row, column.id));
    }
  }
  return ids;
}
