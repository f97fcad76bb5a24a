import type { BuildingView } from "../../../engine/game/views.ts";
import {
  bodyOf,
  depthOf,
  toScreen,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import { activities, fogStates } from "../../../engine/settlement/records.ts";
import { poses } from "../figures/person.ts";
import { column } from "../town/crowd.ts";
import type { Town } from "../town/town.svelte.ts";
import type { Cell } from "./atlas.ts";
import type { DepthList } from "./depth-list.ts";
import type { Looks } from "./looks.ts";
import type { Ration } from "./ration.ts";
import { scatter, variantAt } from "./scatter.ts";

/** What the things of one frame are listed with. A thing's depth is the row of pixels that it stands on. */
export interface Frame {
  readonly town: Town;
  readonly lens: Lens;
  readonly looks: Looks;
  readonly list: DepthList;
  /** Of the units' glide, from 0 to 1. */
  readonly progress: number;
  /** The seconds that strides and strokes of work go by. Null where nothing may sway. */
  readonly beat: number | null;
  /** For new poses. */
  readonly ration: Ration;
}

/** What lies flat is behind everything that stands, and health bars are in front. */
const flat = 0;
export const foremost = Infinity;
const point = { x: 0, y: 0 };

/** From the middle of a tile down to the lower edge of what stands on it, in pixels. */
function dropOf({ scale, isometric }: Lens): number {
  return Math.round(scale * (isometric ? 0.25 : 0.42));
}

export function listDeposits(
  { town, lens, looks, list }: Frame,
  view: Area,
): void {
  const { deposits, fog, setting } = town;
  const drop = dropOf(lens);
  for (let y = view.y; y < view.y + view.height; y += 1) {
    for (let x = view.x; x < view.x + view.width; x += 1) {
      const tile = y * setting.width + x;
      const kind = deposits[tile] ?? -1;
      if (kind >= 0 && fog[tile] !== fogStates.unexplored) {
        const cells = looks.deposit(kind, fog[tile] === fogStates.remembered);
        const cell = cells[variantAt(x, y, cells.length)];
        // A wood must not look planted in rows.
        const aside = (scatter(x, y, 1) - 0.5) * 0.22;
        const back = scatter(x, y, 2) * 0.16;
        toScreen(lens, x + 0.5 + aside, y + 0.58 - back, point);
        point.y += drop;
        if (cell && isNear(lens, 3)) {
          list.add(cell, point.x, point.y, point.y);
        }
      }
    }
  }
}

export function listBuilding(
  { town, lens, looks, list }: Frame,
  building: BuildingView,
): void {
  const { x, y, width, height, phase, stock, built } = building;
  const { ground, whole } = looks.ofBuilding(building, !town.sees(building));
  toScreen(lens, x + width / 2, y + height, point);
  list.add(ground, point.x, point.y, flat);
  if (whole) {
    const body = bodyOf(lens, building);
    const middle = Math.round(body.x + body.width / 2);
    const foot = Math.round(body.y + body.height);
    const slopes = lens.isometric && width !== height;
    for (const cell of slopes ? stripsOf(whole, lens.scale / 2) : [whole]) {
      const across = middle - cell.left + cell.width / 2;
      const isFlat = phase === "site" && built === 0;
      list.add(
        cell,
        middle,
        foot,
        isFlat ? 1 : depthOf(lens, building, across),
      );
    }
  }

  // Goods lie along its front, from the right.
  const kinds = stock.filter((amount) => amount > 0).length;
  const spacing = Math.min(0.62, (width - 0.2) / kinds);
  let place = x + width - 0.34;
  stock.forEach((amount, resource) => {
    if (amount > 0) {
      toScreen(lens, place, y + height + 0.06, point);
      list.add(looks.pile(resource, amount), point.x, point.y, point.y);
      place -= spacing;
    }
  });
}

const strips = new WeakMap<Cell, Cell[]>();

/** Cuts a cell into upright strips with its anchor, each of which can have a depth of its own. */
function stripsOf(cell: Cell, width: number): Cell[] {
  const cut =
    strips.get(cell) ??
    Array.from({ length: Math.ceil(cell.width / width) }, (_, strip) => ({
      ...cell,
      x: cell.x + strip * width,
      left: cell.left - strip * width,
      width: Math.min(width, cell.width - strip * width),
      cutout: null,
    }));
  strips.set(cell, cut);
  return cut;
}

/** Returns whether any of those in view is walking, working or fighting. */
export function listUnits(frame: Frame): boolean {
  const { town, lens, looks, list, progress, beat, ration } = frame;
  const { crowd } = town;
  let lively = false;
  for (let row = 0; row < crowd.count; row += 1) {
    if (!locate(town, lens, row, progress)) {
      continue;
    }
    const activity = crowd.get(row, column.activity);
    let pose: number = poses.still;
    let hop = 0;
    if (activity !== activities.standing && beat !== null) {
      lively = true;
      // Each keeps its own time, so that a crowd does not march in step.
      const time = beat + crowd.get(row, column.id) * 0.37;
      const frames =
        activity === activities.walking ? poses.walking : poses.working;
      const step = Math.floor(time * 8);
      pose = frames[step % frames.length] ?? poses.still;
      if (activity === activities.walking) {
        hop = Math.round(Math.abs(((time * 4) % 1) - 0.5) * lens.scale * 0.12);
      }
    }
    const cell = looks.unit(
      crowd.get(row, column.kind),
      crowd.get(row, column.seat),
      crowd.get(row, column.load),
      pose,
      crowd.get(row, column.mirrored),
      ration,
    );
    list.add(cell, point.x, point.y - hop, point.y);
    if (crowd.get(row, column.health) < 100) {
      listHealth(frame, row);
    }
  }
  return lively;
}

/** Rings the selected units, and shows their health even if it is full. */
export function listChosen(frame: Frame, units: readonly number[]): void {
  const { town, lens, looks, list, progress } = frame;
  for (const id of units) {
    const row = town.crowd.rowOf(id);
    if (row !== undefined && locate(town, lens, row, progress)) {
      list.add(looks.ring, point.x, point.y, flat);
      if (town.crowd.get(row, column.health) >= 100) {
        listHealth(frame, row);
      }
    }
  }
}

/** For the unit whose feet are in `point`. */
function listHealth({ town, lens, looks, list }: Frame, row: number): void {
  const bar = looks.healthBar(
    town.crowd.get(row, column.seat),
    town.crowd.get(row, column.health),
  );
  list.add(bar, point.x, point.y + Math.round(lens.scale * 0.2), foremost);
}

/** Puts a unit's feet in `point`, and tells whether it is in view. */
function locate(
  { crowd }: Town,
  lens: Lens,
  row: number,
  progress: number,
): boolean {
  toScreen(lens, crowd.x(row, progress), crowd.y(row, progress), point);
  point.y += dropOf(lens);
  return isNear(lens, 2);
}

/** Whether something that stands at `point`, and is so many tiles tall, can reach into the view. */
function isNear({ scale, width, height }: Lens, tall: number): boolean {
  return (
    point.x > -scale &&
    point.y > -scale &&
    point.x < width + scale &&
    point.y < height + tall * scale
  );
}
