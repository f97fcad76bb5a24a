export interface ExitView {
  /** `north`, `northeast`, `up`, `in` and so on, or the author's own word. */
  readonly direction: string;
  /** The direction in the pack's language. */
  readonly label: string;
  /** The name of the room beyond, once it has been visited. */
  readonly destination: string | null;
}

export interface ThingView {
  readonly id: string;
  readonly name: string;
  /** Such as "worn", "on" or "in the box". */
  readonly note: string | null;
}

/** What the player can see from where they stand. */
export interface SceneView {
  readonly place: string;
  readonly dark: boolean;
  /** A path inside the pack. */
  readonly picture: string | null;
  readonly exits: readonly ExitView[];
  readonly inventory: readonly ThingView[];
  /** People, items and scenery in sight that the player does not carry. */
  readonly nearby: readonly ThingView[];
}

/** A cell of the map: x grows to the east, y to the south, floor upwards. */
export interface MapPosition {
  readonly x: number;
  readonly y: number;
  readonly floor: number;
}

export interface MapExit {
  readonly direction: string;
  /** The room beyond; null while it is unexplored. */
  readonly to: string | null;
  /** No exit of the room beyond leads back. */
  readonly oneWay: boolean;
}

export interface MapRoom extends MapPosition {
  readonly id: string;
  readonly name: string;
  readonly exits: readonly MapExit[];
}

/** The visited rooms: whole at first, then only those that changed. */
export interface RoomMapView {
  readonly kind: "rooms";
  readonly whole: boolean;
  readonly rooms: readonly MapRoom[];
  /** Ids that are no longer visited, as after an undo. */
  readonly removed: readonly string[];
  readonly current: string;
}
