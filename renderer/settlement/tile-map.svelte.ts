import type { Setting, TileMapView } from "../../engine/game/views.ts";
import { Camera } from "./controls/camera.svelte.ts";
import { Town } from "./town/town.svelte.ts";

/** A scenario from its start or load onwards. It outlasts a visit to the menu. */
export class Stay {
  readonly town: Town;
  readonly camera: Camera;
  /** The units of each control group. */
  readonly groups: (readonly number[])[] = [];
  /** The index of the last reply that has left the message feed. */
  lastRead = $state(-1);

  constructor(setting: Setting) {
    this.town = new Town(setting);
    this.camera = new Camera(setting);
  }

  markRead(index: number): void {
    this.lastRead = index;
  }
}

/** Begins afresh with each whole view. */
export class TileMap {
  stay = $state.raw<Stay | null>(null);

  apply(view: TileMapView): void {
    if (view.setting) {
      this.stay = new Stay(view.setting);
    }
    this.stay?.town.apply(view, performance.now());
  }
}
