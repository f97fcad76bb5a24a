import type { Settlement } from "../settlement.ts";

/** A task that is `running` is called again once its unit stands and has woken. */
export type Outcome = boolean | "running";

/** A leaf of a behaviour tree. */
export interface Task {
  /** For the docs. */
  readonly description: string;
  /** What a unit's panel says while this runs. */
  readonly doing?:
    | "fleeing"
    | "fetching"
    | "hauling"
    | "goingToWork"
    | "gathering"
    | "building"
    | "producing";
  run(settlement: Settlement, unit: number): Outcome;
}
