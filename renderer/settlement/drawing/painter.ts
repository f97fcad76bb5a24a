import type { BuildingView } from "../../../engine/game/views.ts";
import {
  bodyOf,
  middleOf,
  tilesInView,
  toScreen,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import type { Commander } from "../controls/commander.svelte.ts";
import type { Ghost } from "../controls/ghost.svelte.ts";
import { seatColour, stanceOf } from "../town/seats.ts";
import { stamp } from "./atlas.ts";
import { Chunks } from "./chunks.ts";
import { DepthList } from "./depth-list.ts";
import { listFlashes, paintShots } from "./flashes.ts";
import { Looks } from "./looks.ts";
import { Overlay } from "./overlay.ts";
import { fit, inks, penOf, type Pen } from "./pen.ts";
import { Ration } from "./ration.ts";
import type { Sprites } from "./sprites.ts";
import { Surfaces } from "./surfaces.ts";
import {
  listBuilding,
  listChosen,
  listDeposits,
  listUnits,
  type Frame,
} from "./things.ts";

/** How far outside the view, in tiles, a deposit can stand and still reach into it, and a building below it. */
const depositMargin = 3;
const buildingMargin = 12;
/** Of a frame, for painting the poses of units that have not been seen at this zoom. */
const poseMilliseconds = 3;
const markMilliseconds = 600;
/** Past 128 MB the atlases are dropped, and what is still wanted is drawn again. */
const mostAtlasPixels = 32 * 1024 * 1024;

/** Each building that may show has its look painted, which is slow at a close zoom. */
function mayShow({ x, y, width, height }: Area, lens: Lens): boolean {
  const middle = toScreen(lens, x + width / 2, y + height / 2);
  const reach = ((width + height) * 0.6 + 1) * lens.scale;
  return (
    middle.x > -reach &&
    middle.y > -reach &&
    middle.x < lens.width + reach &&
    middle.y < lens.height + Math.max(reach, buildingMargin * lens.scale)
  );
}

/** Draws the map, a frame at a time. */
export class Painter {
  readonly #pen: Pen;
  readonly #commander: Commander;
  readonly #sprites: Sprites;
  readonly #surfaces: Surfaces;
  readonly #chunks: Chunks;
  readonly #list = new DepthList();
  readonly #looksByLens = new Map<string, Looks>();

  constructor(
    canvas: HTMLCanvasElement,
    commander: Commander,
    sprites: Sprites,
  ) {
    this.#pen = penOf(canvas, { alpha: false });
    this.#surfaces = new Surfaces(this.#pen);
    this.#commander = commander;
    this.#sprites = sprites;
    this.#chunks = new Chunks(commander.town);
  }

  /** Tells what would look different in the next frame: anything at all, or only units that sway to the beat. */
  paint(
    now: number,
    beat: number | null,
  ): { moving: boolean; lively: boolean } {
    const pen = this.#pen;
    const { town, camera, chosen, mark } = this.#commander;
    const { lens } = camera;
    const looks = this.#looksAt(lens);
    const list = this.#list;
    const ration = new Ration(poseMilliseconds);
    const progress = town.progress(now);
    const frame = { town, lens, looks, list, progress, beat, ration };
    const buildings = [...town.buildings.values()].filter((building) =>
      mayShow(building, lens),
    );

    list.begin(lens.height + buildingMargin * lens.scale);
    listDeposits(frame, tilesInView(lens, town.setting, depositMargin));
    for (const building of buildings) {
      listBuilding(frame, building);
    }
    listChosen(frame, chosen.units);
    const lively = listUnits(frame);
    const flashing = listFlashes(frame, now);

    fit(pen.canvas, lens);
    const surface = this.#surfaces.cheapestFor(list, lens);
    const unfinished = this.#chunks.draw(surface, lens, looks);
    list.forEach(surface.stamp);
    surface.finish();
    const shooting = paintShots(pen, frame, now);

    const overlay = new Overlay(pen, lens, camera.density);
    this.#paintSigns(frame, overlay, buildings);
    const age = mark ? Math.max(0, now - mark.time) / markMilliseconds : 1;
    if (mark && age < 1) {
      overlay.ripple(
        mark,
        beat === null ? 0.5 : age,
        mark.hostile ? inks.bad : inks.good,
      );
    }
    const moving = progress < 1 || age < 1 || flashing || shooting;
    return { moving: moving || unfinished || ration.fellShort, lively };
  }

  #paintSigns(
    frame: Frame,
    overlay: Overlay,
    buildings: readonly BuildingView[],
  ): void {
    const { chosen, ghost, box } = this.#commander;
    const { building: selected, tile } = chosen;
    for (const building of buildings) {
      const stance = stanceOf(frame.town.setting, building.seat);
      overlay.gauges(building, building === selected, stance);
      if (building.stalled) {
        const { x, y, width } = bodyOf(frame.lens, building);
        const tip = Math.round(y - frame.lens.scale / 4);
        stamp(this.#pen, frame.looks.badge, Math.round(x + width / 2), tip);
      }
    }
    if (selected) {
      this.#paintSelected(frame, overlay, selected);
    } else if (tile) {
      overlay.brackets({ ...tile, width: 1, height: 1 });
    }
    if (ghost) {
      this.#paintGhost(frame, overlay, ghost);
    }
    if (box) {
      overlay.box(box);
    }
  }

  #paintSelected(frame: Frame, overlay: Overlay, building: BuildingView): void {
    const { kind, seat, phase, rally } = building;
    const definition = frame.town.setting.legend.buildings[kind];
    overlay.brackets(building);
    // What it claims is drawn already, as a border.
    if (definition && phase !== "rubble") {
      overlay.reach(building, { ...definition, radius: 0 }, seatColour(seat));
    }
    if (rally) {
      const foot = { x: rally.x + 0.5, y: rally.y + 0.7 };
      overlay.trail(middleOf(building), foot);
      const { x, y } = toScreen(frame.lens, foot.x, foot.y);
      stamp(this.#pen, frame.looks.flag, x, y);
    }
  }

  #paintGhost(frame: Frame, overlay: Overlay, ghost: Ghost): void {
    const { area, areas, kind, rotation, placement, building } = ghost;
    const { seat } = frame.town.setting;
    const fits = placement?.problem === null;
    overlay.reach(area, building, seatColour(seat));
    for (const plot of areas) {
      overlay.plot(
        plot,
        fits ? inks.good : inks.bad,
        fits ? 0.6 : 0.25,
        fits ? inks.paper : inks.bad,
      );
    }
    const look = { ...area, kind, seat, rotation, supplied: 0, built: 0 };
    const cell = frame.looks.building({ ...look, phase: "standing" });
    const feet = areas
      .map((plot) => bodyOf(frame.lens, plot))
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height }))
      .sort((one, other) => one.y - other.y);
    this.#pen.globalAlpha = 0.75;
    for (const { x, y } of feet) {
      stamp(this.#pen, cell, Math.round(x), Math.round(y));
    }
    this.#pen.globalAlpha = 1;
    for (const tile of placement?.blocked ?? []) {
      overlay.plot({ ...tile, width: 1, height: 1 }, inks.bad, 0.45);
    }
  }

  #looksAt(lens: Lens): Looks {
    const kept = [...this.#looksByLens.values()];
    const pixels = kept.reduce((sum, { atlas }) => sum + atlas.pixels, 0);
    if (pixels > mostAtlasPixels) {
      this.#looksByLens.clear();
    }
    const { setting } = this.#commander.town;
    const key = `${lens.isometric} ${lens.scale}`;
    const looks =
      this.#looksByLens.get(key) ?? new Looks(setting, this.#sprites, lens);
    this.#looksByLens.set(key, looks);
    return looks;
  }
}
