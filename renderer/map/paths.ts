import { pointOf, type Doorway } from "./course.ts";
import { isSame, type Point } from "./sheet.ts";

const turnRadius = 0.7;
const stubLength = 0.46;
const loopLength = 1.05;
const loopWidth = 0.85;

/** SVG path data for a line through the points, with its turns rounded. */
export function roundedPath(course: readonly Point[]): string {
  const points = course.filter((point, index) => {
    const previous = course[index - 1];
    return !previous || !isSame(previous, point);
  });
  return points
    .map((point, index) => {
      const previous = points[index - 1];
      const next = points[index + 1];
      if (!previous) return `M${print(point)}`;
      if (!next) return `L${print(point)}`;
      return `L${print(toward(point, previous))}Q${print(point)} ${print(toward(point, next))}`;
    })
    .join("");
}

export function stubPath(doorway: Doorway): string {
  return `M${print(pointOf(doorway))}L${print(beyond(doorway, stubLength, 0))}`;
}

/** An exit that comes back to its own room. */
export function loopPath(doorway: Doorway): string {
  const start = print(pointOf(doorway));
  const left = print(beyond(doorway, loopLength, -loopWidth));
  const right = print(beyond(doorway, loopLength, loopWidth));
  return `M${start}C${left} ${right} ${start}`;
}

function beyond(doorway: Doorway, ahead: number, aside: number): Point {
  const { x, y } = doorway.heading;
  const start = pointOf(doorway);
  const length = Math.hypot(x, y);
  return {
    x: start.x + (x * ahead - y * aside) / length,
    y: start.y + (y * ahead + x * aside) / length,
  };
}

function toward(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const share = Math.min(turnRadius / length, 0.5);
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  };
}

function print({ x, y }: Point): string {
  return `${x.toFixed(2)} ${y.toFixed(2)}`;
}
