import type { Axis } from "./graph.ts";
import { findLanes, separate, type Lane } from "./lanes.ts";
import { tighten } from "./tighten.ts";
import { Untangler } from "./untangle.ts";
import type { Wing } from "./wings.ts";

/** Turns each wing's sketch into a drawing where no room lies on another, or on a row or column. */
export function stretchWings(wings: readonly Wing[], placeCount: number): void {
  const untangler = new Untangler(placeCount);
  const laneOf = new Array<Lane | null>(placeCount).fill(null);

  function stretch(wing: Wing): boolean {
    const columns = findLanes(wing, "x", laneOf);
    const rows = columns && findLanes(wing, "y", laneOf);
    if (!rows) return false;
    moveRooms(columns, "x");
    // Rows part first, because cells are drawn wider than they are tall.
    settle(rows, "y", "x");
    // Once columns have parted too, some rows can close up again.
    if (settle(columns, "x", "y")) settle(rows, "y", "x");
    return true;
  }

  for (const wing of wings) {
    if (wing.length === 1 || stretch(wing)) continue;
    untangler.untangle(wing);
    stretch(wing);
  }
}

function settle(lanes: Lane[], axis: Axis, across: Axis): boolean {
  separate(lanes, across);
  tighten(lanes);
  return moveRooms(lanes, axis);
}

/** True if any room moved. */
function moveRooms(lanes: readonly Lane[], axis: Axis): boolean {
  let moved = false;
  for (const { places, at } of lanes) {
    for (const place of places) {
      moved ||= place[axis] !== at;
      place[axis] = at;
    }
  }
  return moved;
}
