import type { Legend, Order, Placement } from "../../../engine/game/views.ts";
import {
  footprintAround,
  type Area,
  type Point,
} from "../../../engine/settlement/geometry.ts";

export type BuildOrder = Order & { type: "build" };

/** The building that the player is about to place. */
export class Ghost {
  rotation = $state(0);
  /** What the engine said of the last place that it was asked about. */
  placement = $state.raw<Placement | null>(null);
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

  get order(): BuildOrder {
    const { x, y } = this.area;
    const { rotation, building } = this;
    return { type: "build", kind: building.id, x, y, rotation };
  }

  rotate(): void {
    this.rotation = (this.rotation + 1) % 4;
  }

  async check(): Promise<Placement> {
    this.#questions += 1;
    const question = this.#questions;
    const placement = await window.questhold.request(
      "checkPlacement",
      this.order,
    );
    if (question === this.#questions) {
      this.placement = placement;
    }
    return placement;
  }
}
