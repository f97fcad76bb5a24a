import type { Point } from "../../diagram/layers.ts";

const headings: Partial<Record<string, { axis: keyof Point; sign: number }>> = {
  ArrowLeft: { axis: "x", sign: -1 },
  ArrowRight: { axis: "x", sign: 1 },
  ArrowUp: { axis: "y", sign: -1 },
  ArrowDown: { axis: "y", sign: 1 },
};

/** The box that an arrow key leads to: the next in its column, or the nearest in the next column. Undefined for another key. */
export function neighbour(
  places: readonly Point[],
  from: number,
  key: string,
): number | undefined {
  const [here, heading] = [places[from], headings[key]];
  if (!here || !heading) {
    return undefined;
  }
  const { axis, sign } = heading;
  const [nearest] = places
    .map(({ x, y }, index) => ({ index, x: x - here.x, y: y - here.y }))
    .filter(
      (way) => Math.sign(way[axis]) === sign && (axis === "x" || way.x === 0),
    )
    .sort(
      (one, other) =>
        Math.abs(one.x) - Math.abs(other.x) ||
        Math.abs(one.y) - Math.abs(other.y),
    );
  return nearest?.index ?? from;
}
