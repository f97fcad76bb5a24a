import type { Legend, Order, Placement } from "../../../engine/game/views.ts";
import {
  footprintAround,
  type Area,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import { lineBetween } from "./line.ts";

export type BuildOrder = Order & { type: "build" };

/** The building that the player is about to place. */
export class Ghost {
  rotation = $state(0);
  /** What the engine said of the last place that it was asked about. */
  placement = $state.raw<(Placement & { sites: number }) | null>(null);
  /** The tile where the line that is being dragged began. */
  anchor = $state.raw<Point | null>(null);
  readonly kind: number;
  readonly building: Legend["buildings"][number];
  readonly #aim: () => Point;
  #questions = 0;

  /** `aim` gives the place in the world that the player points at. */
  constructor(kind: number, building: Ghost["building"], aim: () => Point) {
    this.kind = kind;
    this.building = building;
    this.#aim = aim;
  }

  get area(): Area {
    const { width = 1, height = 1 } = this.building;
    return footprintAround(this.#aim(), { width, height }, this.rotation);
  }

  /** Only a building of one tile can be dragged into a line. */
  get makesLines(): boolean {
    const { width = 1, height = 1 } = this.building;
    return width === 1 && height === 1;
  }

  /** Each place that it would be built: one, or those of the line. */
  get areas(): Area[] {
    const { area, anchor } = this;
    return anchor
      ? lineBetween(anchor, area).map((tile) => ({ ...area, ...tile }))
      : [area];
  }

  get orders(): BuildOrder[] {
    const { rotation, building } = this;
    return this.areas.map(({ x, y }) => ({
      type: "build",
      kind: building.id,
      x,
      y,
      rotation,
    }));
  }

  rotate(): void {
    this.rotation = (this.rotation + 1) % 4;
  }

  /** Returns the orders that would be taken. A line has a problem only if none of it fits. */
  async check(): Promise<BuildOrder[]> {
    this.#questions += 1;
    const question = this.#questions;
    const { orders } = this;
    const answers = await Promise.all(
      orders.map((order) => window.questhold.request("checkPlacement", order)),
    );
    const fitting = orders.filter((_, at) => answers[at]?.problem === null);
    if (question === this.#questions) {
      this.placement = {
        problem: fitting.length > 0 ? null : (answers[0]?.problem ?? null),
        blocked: answers.flatMap(({ blocked }) => blocked),
        sites: fitting.length,
      };
    }
    return fitting;
  }
}
