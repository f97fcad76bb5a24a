import type { BuildingView } from "../../../engine/game/views.ts";
import {
  contains,
  depthOf,
  tileAt,
  toScreen,
  toWorld,
  type Area,
  type Lens,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import type { Sprite } from "../drawing/sprite.ts";
import type { Sprites } from "../drawing/sprites.ts";
import { column } from "../town/crowd.ts";
import type { Town } from "../town/town.svelte.ts";
import { isDrawnAt } from "./silhouette.ts";

/** How near to a unit's middle a click must be, in tiles. */
const reach = 0.5;
/** How far above its tile a thing can be clicked. The middle of the tile above stays the ground's. */
const overhang = 0.4;
const point = { x: 0, y: 0 };

/** The row of the unit that is drawn at a place on the screen, among those that are `wanted`. */
export function unitAt(
  town: Town,
  lens: Lens,
  screen: Point,
  wanted: (row: number) => boolean = () => true,
): number | undefined {
  const { crowd } = town;
  const progress = town.progress(performance.now());
  let nearest: number | undefined;
  let least = reach * lens.scale;
  for (let row = 0; row < crowd.count; row += 1) {
    toScreen(lens, crowd.x(row, progress), crowd.y(row, progress), point);
    // A figure is taller than it is wide.
    const across = (point.x - screen.x) * 1.2;
    const down = (point.y - screen.y) * (lens.isometric ? 0.7 : 0.9);
    const distance = Math.sqrt(across * across + down * down);
    if (distance < least && wanted(row)) {
      least = distance;
      nearest = row;
    }
  }
  return nearest;
}

/** The ids of the player's units that touch a part of the screen, of one kind if that is given. */
export function ownUnitsIn(
  { crowd, setting }: Town,
  lens: Lens,
  { x, y, width, height }: Area,
  kind?: number,
): number[] {
  const wider = {
    x: x - 0.25 * lens.scale,
    y: y - 0.4 * lens.scale,
    width: width + 0.5 * lens.scale,
    height: height + 0.8 * lens.scale,
  };
  const ids = [];
  for (let row = 0; row < crowd.count; row += 1) {
    if (
      crowd.get(row, column.seat) === setting.seat &&
      (kind === undefined || crowd.get(row, column.kind) === kind) &&
      contains(wider, toScreen(lens, crowd.x(row, 1), crowd.y(row, 1), point))
    ) {
      ids.push(crowd.get(row, column.id));
    }
  }
  return ids;
}

/** The tile that a click means. A treetop, or a roof, belongs to the tile that it stands on. */
export function tileMeant(
  town: Town,
  sprites: Sprites,
  lens: Lens,
  screen: Point,
): Point {
  const tile = tileAt(toWorld(lens, screen));
  const building = frontmostAt(town, sprites, lens, screen);
  if (building) {
    return contains(building, tile) ? tile : { x: building.x, y: building.y };
  }
  const lower = { x: screen.x, y: screen.y + overhang * lens.scale };
  const below = tileAt(toWorld(lens, lower));
  const holds = (place: Point): boolean =>
    town.depositAt(place) >= 0 || town.buildingAt(place) !== undefined;
  return !holds(tile) && holds(below) ? below : tile;
}

function frontmostAt(
  town: Town,
  sprites: Sprites,
  lens: Lens,
  screen: Point,
): BuildingView | undefined {
  const { legend, seat } = town.setting;
  const depth = (building: Area): number => depthOf(lens, building, screen.x);
  const drawingOf = ({ kind }: BuildingView): Sprite | undefined =>
    sprites.get(legend.buildings[kind]?.sprite, seat, "isometric");
  return [...town.buildings.values()]
    .filter(
      (building) =>
        building.phase === "standing" &&
        isDrawnAt(building, drawingOf(building), lens, screen),
    )
    .sort((a, b) => depth(b) - depth(a))[0];
}
