import type { Buildings } from "./buildings.ts";
import type { Land } from "./land.ts";

/** Who may build where. It follows from the standing buildings, and of two claims the older wins. */
export class Territory {
  private owners: Uint8Array | undefined;

  constructor(
    private readonly land: Land,
    private readonly buildings: Buildings,
  ) {}

  /** For each tile 0, or 1 more than its seat. It is a new array whenever it has changed. */
  map(): Uint8Array {
    const { land, buildings } = this;
    if (!this.owners) {
      this.owners = new Uint8Array(land.width * land.height);
      for (let id = buildings.count - 1; id >= 0; id--) {
        const radius = buildings.is(id, "standing")
          ? buildings.kindOf(id).radius
          : 0;
        for (const tile of radius > 0
          ? land.circle(buildings.areaOf(id), radius)
          : []) {
          this.owners[tile] = buildings.columns.seat.get(id) + 1;
        }
      }
    }
    return this.owners;
  }

  isOwn(seat: number, tile: number): boolean {
    return this.map()[tile] === seat + 1;
  }

  /** Call when a building has come to stand, or no longer does. */
  note(building: number): void {
    if (this.buildings.kindOf(building).radius > 0) {
      this.owners = undefined;
    }
  }
}
