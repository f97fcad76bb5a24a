export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** A building or unit that is on the map from the start. A building's tile is its top left one. */
export interface PlannedObject extends Tile {
  readonly kind: "building" | "unit";
  readonly type: string;
  /** Counts from 0. */
  readonly seat: number;
  /** Quarter turns. */
  readonly rotation?: number;
  /** As a percentage. */
  readonly health?: number;
}

/** A map before play, from whatever source. Its tiles go row by row. */
export interface MapPlan {
  readonly width: number;
  readonly height: number;
  /** For each tile, a position in the pack's list of terrain. */
  readonly terrain: ArrayLike<number>;
  /** For each tile 0, or 1 more than a position in the pack's list of deposits. */
  readonly deposits: ArrayLike<number>;
  /** Where each seat begins, in the order of the seats. */
  readonly starts: readonly Tile[];
  readonly objects: readonly PlannedObject[];
}
