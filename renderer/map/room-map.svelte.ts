import type { MapRoom, RoomMapView } from "../../engine/game/views.ts";
import { Atlas } from "./atlas.ts";

/** What the player knows of the map. A view that changes nothing wakes nobody. */
export class RoomMap {
  readonly #atlas = new Atlas();
  /** A new wrapper announces a change without copying or proxying the rooms. */
  #edition = $state.raw({ atlas: this.#atlas });
  #current = $state.raw<MapRoom>();

  /** Always the same object: read it where it is used, not into a `$derived`. */
  get atlas(): Atlas {
    return this.#edition.atlas;
  }

  /** The room that the player is in. */
  get current(): MapRoom | undefined {
    return this.#current;
  }

  apply(view: RoomMapView): void {
    if (view.whole || view.rooms.length > 0 || view.removed.length > 0) {
      this.#atlas.apply(view);
      this.#edition = { atlas: this.#atlas };
    }
    this.#current = this.#atlas.room(view.current);
  }
}
