/** The numbers that the simulation and the window must agree on. */

export const ticksPerSecond = 20;

/** A unit's position is in these parts of a tile. The middle of tile 0 is at 128. */
export const partsPerTile = 256;

/** Where each field of a deposit is in its record. `kind` is -1 once it is gone. */
export const depositFields = {
  tile: 0,
  kind: 1,
  amount: 2,
  length: 3,
} as const;

/** Where each field of a unit is in its record. `kind` is -1 once it is gone, and `load` is a kind of resource or -1. */
export const unitFields = {
  id: 0,
  kind: 1,
  seat: 2,
  x: 3,
  y: 4,
  activity: 5,
  load: 6,
  length: 7,
} as const;

export const activities = { standing: 0, walking: 1, working: 2 } as const;
