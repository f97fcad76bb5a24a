/** A step on the map: x grows to the east, y to the south. */
export interface Heading {
  readonly x: number;
  readonly y: number;
}

/** Clockwise, so that opposites are four apart. */
export const compass: ReadonlyMap<string, Heading> = new Map([
  ["north", { x: 0, y: -1 }],
  ["northeast", { x: 1, y: -1 }],
  ["east", { x: 1, y: 0 }],
  ["southeast", { x: 1, y: 1 }],
  ["south", { x: 0, y: 1 }],
  ["southwest", { x: -1, y: 1 }],
  ["west", { x: -1, y: 0 }],
  ["northwest", { x: -1, y: -1 }],
]);
