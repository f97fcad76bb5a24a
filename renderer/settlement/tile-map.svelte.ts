import type { Setting, TileMapView } from "../../engine/game/views.ts";
import { Camera } from "./controls/camera.svelte.ts";
import { Chosen } from "./controls/chosen.svelte.ts";
import { Town } from "./town/town.svelte.ts";

/** A scenario from its start, load or reload onwards. It outlasts a visit to the menu. */
export class Stay {
  /** Shared by the stays that only an author's edit, a resync or a seek divides. */
  readonly sitting: symbol;
  readonly town: Town;
  readonly camera: Camera;
  readonly chosen: Chosen;
  /** The units of each control group. */
  readonly groups: (readonly number[])[];
  /** The index of the reply that it began with, which the story's pane may have had first. */
  readonly opening: number;
  /** The index of the last reply that has left the message feed. */
  lastRead: number;

  /** It takes over the player's view from the stay before, unless that was another seat's. */
  constructor(setting: Setting, before: Stay | null, opening: number) {
    const own = before?.town.setting.seat === setting.seat ? before : null;
    const { width, height } = own?.town.setting ?? {};
    const fits = width === setting.width && height === setting.height;
    this.sitting = before?.sitting ?? Symbol();
    this.town = new Town(setting);
    this.camera = own && fits ? own.camera : new Camera(setting);
    this.chosen = new Chosen(this.town);
    this.chosen.selection = own?.chosen.selection ?? null;
    this.groups = own?.groups ?? [];
    this.opening = before?.opening ?? opening;
    this.lastRead = $state(before?.lastRead ?? opening - 1);
  }

  markRead(index: number): void {
    this.lastRead = index;
  }
}

/** Begins afresh with each whole view. */
export class TileMap {
  stay = $state.raw<Stay | null>(null);
  /** Of the last view. A whole view that is no earlier is the same town, after an edit. */
  #tick = Infinity;

  /** Whatever town comes next is another one. This one is no longer drawn, or it would show for a frame. */
  leave(): void {
    this.stay = null;
    this.#tick = Infinity;
  }

  /** `lastPrinted` is the index of the newest reply of this sitting, or -1. */
  apply(view: TileMapView, lastPrinted: number, isOneMatch: boolean): void {
    if (view.setting) {
      const goesOn = isOneMatch
        ? this.#tick !== Infinity
        : view.tick >= this.#tick;
      const before = goesOn ? this.stay : null;
      this.stay = new Stay(view.setting, before, lastPrinted);
    }
    this.#tick = view.tick;
    this.stay?.town.apply(view, performance.now());
  }
}
