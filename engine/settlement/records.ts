/** The numbers that the simulation and the window must agree on. */

import { limits } from "../rules/limits.ts";

export const ticksPerSecond = 20;

/** Whole ones. */
export function secondsIn(ticks: number): number {
  return Math.floor(ticks / ticksPerSecond);
}

/** Of a skirmish. */
export const fewestSeats = 2;
export const mostSeats = limits.seats;
export const largestSeed = 2 ** 31 - 1;

/** A unit's position is in these parts of a tile. The middle of tile 0 is at 128. */
export const partsPerTile = 256;

/** Where each field of an explored tile is in its record. Tiles are numbered row by row. */
export const terrainFields = { tile: 0, kind: 1, length: 2 } as const;

/** Where each field of a deposit is in its record. `kind` is -1 once it is gone. */
export const depositFields = {
  tile: 0,
  kind: 1,
  amount: 2,
  length: 3,
} as const;

/** Where each field of a unit is in its record. `kind` is -1 once it is gone or out of sight, and `load` is a kind of resource or -1. */
export const unitFields = {
  id: 0,
  kind: 1,
  seat: 2,
  x: 3,
  y: 4,
  activity: 5,
  load: 6,
  /** A percentage. With a `kind` of -1, it is 0 for a death and 100 for going out of sight. */
  health: 7,
  length: 8,
} as const;

/** Where each field of a shot is in its record. Positions are in parts of a tile, and `unit` is the shooter or -1 for a building. */
export const shotFields = {
  unit: 0,
  fromX: 1,
  fromY: 2,
  toX: 3,
  toY: 4,
  length: 5,
} as const;

/** What a seat knows of a tile. */
export const fogStates = { unexplored: 0, remembered: 1, visible: 2 } as const;

export const activities = {
  standing: 0,
  walking: 1,
  working: 2,
  fighting: 3,
} as const;
