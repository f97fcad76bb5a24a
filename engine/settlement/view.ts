import type { Order } from "./order.ts";
import type { SettlementContent } from "./schema.ts";

export type { Order, Selection } from "./order.ts";

/** The kinds of things. A `kind` in a view is a position in one of these lists. */
export type Legend = Omit<SettlementContent, "behaviours">;

/** What never changes during a scenario. */
export interface Setting {
  readonly width: number;
  readonly height: number;
  readonly legend: Legend;
  /** The paths of the legend's pictures. */
  readonly sprites: readonly string[];
  /** The viewer's seat, and every seat's name. */
  readonly seat: number;
  readonly seats: readonly string[];
  /** By seat. Seats of one team are allies, and share what they see. */
  readonly teams: readonly number[];
  /** Where the camera begins. */
  readonly home: { readonly x: number; readonly y: number };
}

export interface BuildingView {
  readonly id: number;
  readonly kind: number;
  readonly seat: number;
  /** Its top left tile, and its footprint as it is turned. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
  /** Rubble blocks nothing, and lasts until its goods have been carried away. */
  readonly phase: "site" | "standing" | "rubble";
  /** Percentages: of a site's materials, of its building work, and of health. */
  readonly supplied: number;
  readonly built: number;
  readonly health: number;
  /** The goods that lie at it, by kind of resource. */
  readonly stock: readonly number[];
  /** One of the viewer's that needs attention. Its panel says why. */
  readonly stalled: boolean;
  readonly rally: { readonly x: number; readonly y: number } | null;
}

/** The tile map: whole at first, then only what changed. */
export interface TileMapView {
  readonly kind: "tiles";
  /** Present exactly when the view is whole. */
  readonly setting: Setting | null;
  readonly tick: number;
  /** Records of `terrainFields`: the tiles that have been explored since the last view. */
  readonly terrain: Int32Array;
  /** Records of `depositFields`. */
  readonly deposits: Int32Array;
  readonly buildings: readonly BuildingView[];
  readonly removedBuildings: readonly number[];
  /** Records of `unitFields`. */
  readonly units: Int32Array;
  /** For each tile 0, or 1 more than the seat that owns it. Null if it has not changed. */
  readonly territory: Uint8Array | null;
  /** One of `fogStates` for each tile. Null if it has not changed. */
  readonly fog: Uint8Array | null;
  /** Records of `shotFields`: the ranged attacks in sight since the last view. */
  readonly shots: Int32Array;
  /** New since the last view. */
  readonly alerts: readonly Alert[];
}

/** Something that the player should look at. */
export interface Alert {
  readonly text: string;
  /** Its tile. */
  readonly x: number;
  readonly y: number;
}

/** How a match went, for its graphs. */
export interface MatchHistory {
  readonly secondsPerSample: number;
  /** Such as population, soldiers and goods in store. */
  readonly measures: readonly {
    readonly label: string;
    /** By seat, then by sample. */
    readonly samples: readonly (readonly number[])[];
  }[];
}

export interface StockView {
  readonly id: string;
  readonly name: string;
  /** In the stores, and what they could hold. */
  readonly amount: number;
  readonly capacity: number;
  /** The change in a minute, at the rate of the last half. */
  readonly trend: number;
}

/** One that is `open` lacks only goods or a free building, if anything. One that is `ruledOut` can never be had. */
export type TechnologyState =
  "known" | "begun" | "open" | "locked" | "ruledOut";

export interface TechnologyView {
  readonly state: TechnologyState;
  /** Positions in the legend. */
  readonly requires: readonly number[];
  readonly rivals: readonly number[];
  /** What it improves and unlocks. */
  readonly benefits: readonly string[];
  /** Its cost, time and place. Null if it cannot be researched. */
  readonly terms: string | null;
  /** A percentage, while it is `begun`. */
  readonly progress: number;
  /** Why its research cannot begin now. */
  readonly problem: string | null;
  /** What begins its research, or gives it up. */
  readonly order: Order | null;
}

export interface SettlementHud {
  readonly scenario: string;
  readonly seconds: number;
  /** In the order of the legend's resources. */
  readonly stocks: readonly StockView[];
  readonly population: number;
  readonly housing: number;
  /** Null until the match is over. */
  readonly history: MatchHistory | null;
  /** The seats that are out of the match. */
  readonly seatsOut: readonly number[];
  /** The ids of the workers who have found nothing to do. */
  readonly idleWorkers: readonly number[];
  /** In the order of the legend's technologies. */
  readonly technologies: readonly TechnologyView[];
  /** In the order of the legend's buildings. */
  readonly buildable: readonly {
    /** Why no site can be marked out for it. */
    readonly problem: string | null;
    /** The stores hold its cost. Otherwise its site will wait. */
    readonly affordable: boolean;
  }[];
}

/** What the ghost of a building shows. */
export interface Placement {
  /** Null where it fits. */
  readonly problem: string | null;
  /** The tiles at fault. */
  readonly blocked: readonly { readonly x: number; readonly y: number }[];
}

export interface PanelAction {
  readonly label: string;
  /** A path in the pack. */
  readonly sprite: string | null;
  /** Such as its cost. */
  readonly detail: string | null;
  /** Why it would be refused now. */
  readonly problem: string | null;
  readonly order: Order;
}

/** What something is and is doing, or why it is not. */
export interface Panel {
  readonly title: string;
  readonly sprite: string | null;
  /** A group's may have several lines. */
  readonly status: string;
  readonly description: string | null;
  /** Such as health, work done, staff and each resource held. */
  readonly gauges: readonly {
    readonly label: string;
    readonly sprite: string | null;
    readonly value: number;
    /** Null for a plain count. */
    readonly max: number | null;
  }[];
  readonly actions: readonly PanelAction[];
  /** The units in training. Each one's order takes it off the queue. */
  readonly queue: readonly PanelAction[];
}
