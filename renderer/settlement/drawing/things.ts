import type { BuildingView } from "../../../engine/game/views.ts";
import {
  toScreen,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import { activities } from "../../../engine/settlement/records.ts";
import { poses } from "../figures/person.ts";
import { column } from "../town/crowd.ts";
import type { Town } from "../town/town.svelte.ts";
import type { DepthList } from "./depth-list.ts";
import type { Looks } from "./looks.ts";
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
}

/** From a unit's place down to the lower edge of its sprite, in tiles. */
const feet = 0.42;
/** What lies flat is behind everything that stands. */
const flat = 0;
const point = { x: 0, y: 0 };

export function listDeposits(
  { town, lens, looks, list }: Frame,
  view: Area,
): void {
  const { deposits, setting } = town;
  for (let y = view.y; y < view.y + view.height; y += 1) {
    for (let x = view.x; x < view.x + view.width; x += 1) {
      const kind = deposits[y * setting.width + x] ?? -1;
      if (kind >= 0) {
        const cells = looks.deposit(kind);
        const cell = cells[variantAt(x, y, cells.length)];
        // A wood must not look planted in rows.
        const aside = (scatter(x, y, 1) - 0.5) * 0.22;
        const back = scatter(x, y, 2) * 0.16;
        toScreen(lens, x + 0.5 + aside, y + 1 - back, point);
        if (cell) {
          list.add(cell, point.x, point.y, point.y);
        }
      }
    }
  }
}

export function listBuilding(
  { lens, looks, list }: Frame,
  building: BuildingView,
): void {
  const { x, y, width, height, phase, stock, built } = building;
  toScreen(lens, x + width / 2, y + height, point);
  const isFlat = phase === "rubble" || (phase === "site" && built === 0);
  const depth = isFlat ? flat : point.y;
  list.add(looks.building(building), point.x, point.y, depth);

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

/** Returns whether any of those in view is walking or working. */
export function listUnits(frame: Frame): boolean {
  const { town, lens, looks, list, progress, beat } = frame;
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
    );
    list.add(cell, point.x, point.y - hop, point.y);
  }
  return lively;
}

export function listRings(
  { town, lens, looks, list, progress }: Frame,
  units: readonly number[],
): void {
  for (const id of units) {
    const row = town.crowd.rowOf(id);
    if (row !== undefined && locate(town, lens, row, progress)) {
      list.add(looks.ring, point.x, point.y, flat);
    }
  }
}

/** Puts a unit's feet in `point`, and tells whether it is in view. */
function locate(
  { crowd }: Town,
  lens: Lens,
  row: number,
  progress: number,
): boolean {
  toScreen(lens, crowd.x(row, progress), crowd.y(row, progress) + feet, point);
  return (
    point.x > -lens.scale &&
    point.y > -lens.scale &&
    point.x < lens.width + lens.scale &&
    point.y < lens.height + 2 * lens.scale
  );
}
