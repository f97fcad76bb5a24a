import { compass } from "../../engine/story/map/compass.ts";
import { layOutRooms } from "../../engine/story/map/layout.ts";
import type { LayoutRoom } from "../../engine/story/map/layout/graph.ts";
import { judgeLayout } from "../../engine/story/map/layout/quality.ts";
import type { Check } from "./check.ts";
import { caveStart, readCave } from "./colossal-cave.ts";

export const caveMap: Check = {
  name: "The map of Colossal Cave",
  data: "open-adventure/adventure.yaml",
  run(path) {
    const rooms = readCave(path);
    const positions = layOutRooms(rooms, caveStart);
    const quality = judgeLayout(rooms, positions);
    const plain = judgeLayout(withOppositeReturns(rooms), positions);
    return {
      passed: quality.overlaps === 0,
      findings: [
        `${rooms.length} rooms on ${quality.area} cells, ${quality.overlaps} overlapping`,
        `${share(quality.exact, quality.compassExits)} compass exits lie exactly in their direction`,
        `${share(quality.rightSide, quality.compassExits)} lie at least on the right side`,
        `${quality.throughRooms} have another room in the way, and are drawn round it`,
        `${share(plain.exact, plain.compassExits)} are exact of those whose way back is the opposite direction`,
        `${share(quality.rightStairs, quality.stairs)} exits up or down lead to a floor that way`,
      ],
    };
  },
};

/** Leaves out the exits that bend or go one way, as a maze's do. */
function withOppositeReturns(rooms: readonly LayoutRoom[]): LayoutRoom[] {
  const directions = [...compass.keys()];
  const opposite = (direction: string): string | undefined =>
    directions[(directions.indexOf(direction) + 4) % 8];
  const exitsOf = new Map(rooms.map(({ id, exits }) => [id, exits]));
  return rooms.map(({ id, exits }) => ({
    id,
    exits: exits.filter(({ direction, to }) =>
      exitsOf
        .get(to)
        ?.some(
          (back) => back.to === id && back.direction === opposite(direction),
        ),
    ),
  }));
}

function share(part: number, whole: number): string {
  return `${part} of ${whole} (${Math.round((100 * part) / whole)} %)`;
}
