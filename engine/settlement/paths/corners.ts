import type { Grid } from "./grid.ts";
import type { Visits } from "./visits.ts";

/** The tiles where a path turns, goal first. It reaches the goal by one more leg from the visit `last`. */
export function cornersOf(
  grid: Grid,
  visits: Visits,
  last: number,
  goal: number,
): number[] {
  const { stride } = grid;
  const corners: number[] = [];
  let laterStep = 0;
  let end = goal;
  for (let visit = last; visit >= 0; visit = visits.parent(visit)) {
    const start = visits.cell(visit);
    const across = (end % stride) - (start % stride);
    const down = ((end / stride) | 0) - ((start / stride) | 0);
    const columns = Math.abs(across);
    const rows = Math.abs(down);
    const diagonal = Math.sign(across) + Math.sign(down) * stride;
    const straight =
      columns > rows ? Math.sign(across) : Math.sign(down) * stride;
    const bend = start + Math.min(columns, rows) * diagonal;
    if (bend !== end && straight !== laterStep) corners.push(grid.tileOf(end));
    if (bend !== start) corners.push(grid.tileOf(bend));
    laterStep = bend === start ? straight : diagonal;
    end = start;
  }
  return corners;
}
