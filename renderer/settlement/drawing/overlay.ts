import type { BuildingView, Legend } from "../../../engine/game/views.ts";
import {
  bodyOf,
  cornersOf,
  middleOf,
  toScreen,
  type Area,
  type Lens,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import { stanceInks } from "../figures/battle.ts";
import type { Stance } from "../town/seats.ts";
import { inks, inWorld, strokeEdged, traceArea, type Pen } from "./pen.ts";

const faintOutline = "#2a1f1680";

/** Draws the marks that lie over the map. Their lines keep their width at any zoom. */
export class Overlay {
  readonly #pen: Pen;
  readonly #lens: Lens;
  /** One of the page's pixels. */
  readonly #pixel: number;

  constructor(pen: Pen, lens: Lens, density: number) {
    this.#pen = pen;
    this.#lens = lens;
    this.#pixel = density;
  }

  /** A tinted block of tiles, with a line round it. */
  plot(area: Area, colour: string, opacity: number, line = colour): void {
    this.#pen.beginPath();
    traceArea(this.#pen, this.#lens, area);
    this.#tint(colour, opacity);
    strokeEdged(this.#pen, line, 1.75 * this.#pixel, faintOutline);
  }

  /** The part of the screen that is being dragged over. */
  box({ x, y, width, height }: Area): void {
    this.#pen.beginPath();
    this.#pen.rect(x, y, width, height);
    this.#tint(inks.paper, 0.12);
    strokeEdged(this.#pen, inks.paper, 1.75 * this.#pixel, faintOutline);
  }

  /** The corners of what is selected. */
  brackets(area: Area): void {
    const pen = this.#pen;
    const arm = Math.min(area.width, area.height, 1.5) * 0.28;
    pen.beginPath();
    inWorld(pen, this.#lens);
    // The far corner of a diamond is behind what stands on it.
    for (const { x, y } of cornersOf(area).slice(
      Number(this.#lens.isometric),
    )) {
      pen.moveTo(x + (x === area.x ? arm : -arm), y);
      pen.lineTo(x, y);
      pen.lineTo(x, y + (y === area.y ? arm : -arm));
    }
    pen.resetTransform();
    strokeEdged(pen, inks.paper, 2 * this.#pixel);
  }

  /** How far a building's staff go, and what it claims. */
  reach(
    area: Area,
    { gathers, range = 8, radius }: Legend["buildings"][number],
    seatColour: string,
  ): void {
    if (gathers?.length) {
      this.#circle(middleOf(area), range, inks.paper);
    }
    if (radius) {
      this.#circle(middleOf(area), radius, seatColour);
    }
  }

  /** A dashed line between two places. */
  trail(from: Point, to: Point): void {
    const start = toScreen(this.#lens, from.x, from.y);
    const end = toScreen(this.#lens, to.x, to.y);
    this.#pen.beginPath();
    this.#pen.moveTo(start.x, start.y);
    this.#pen.lineTo(end.x, end.y);
    this.#dash(inks.paper);
  }

  /** A ring that closes on a tile as `age` goes from 0 to 1. */
  ripple(tile: Point, age: number, colour: string): void {
    const pen = this.#pen;
    const { x, y } = toScreen(this.#lens, tile.x + 0.5, tile.y + 0.6);
    const size = Math.max(this.#lens.scale, 24 * this.#pixel);
    pen.globalAlpha = Math.min(1, 3 * (1 - age));
    for (const radius of [size * (0.6 - 0.35 * age), size * 0.08]) {
      pen.beginPath();
      pen.ellipse(x, y, radius, radius * 0.6, 0, 0, 2 * Math.PI);
      strokeEdged(pen, colour, 2 * this.#pixel);
    }
    pen.globalAlpha = 1;
  }

  /** Over a site, its materials and work; over anything else, its health. */
  gauges(building: BuildingView, selected: boolean, stance: Stance): void {
    const { phase, supplied, built, health } = building;
    if (phase === "site") {
      this.#bar(building, 0, supplied, inks.supply);
      this.#bar(building, 1, built, inks.wary);
    } else if (phase === "standing" && (selected || health < 100)) {
      this.#bar(building, 0, health, stanceInks[stance]);
    }
  }

  #bar(area: Area, line: number, percent: number, colour: string): void {
    const pen = this.#pen;
    const { x, y, width } = bodyOf(this.#lens, area);
    const edge = Math.round(this.#pixel);
    const thickness = Math.max(2 * edge, Math.round(this.#lens.scale / 11));
    const length = Math.round(Math.min(width * 0.8, this.#lens.scale * 1.75));
    const left = Math.round(x + (width - length) / 2);
    const top = Math.round(y) + (line - 2) * (thickness + edge);
    pen.fillStyle = inks.outline;
    pen.fillRect(
      left - edge,
      top - edge,
      length + 2 * edge,
      thickness + 2 * edge,
    );
    pen.fillStyle = inks.track;
    pen.fillRect(left, top, length, thickness);
    pen.fillStyle = colour;
    pen.fillRect(left, top, Math.round((length * percent) / 100), thickness);
  }

  #circle(middle: Point, radius: number, colour: string): void {
    this.#pen.beginPath();
    inWorld(this.#pen, this.#lens);
    this.#pen.arc(middle.x, middle.y, radius, 0, 2 * Math.PI);
    this.#pen.resetTransform();
    this.#tint(colour, 0.12);
    this.#dash(colour);
  }

  #dash(colour: string): void {
    this.#pen.setLineDash([7 * this.#pixel, 6 * this.#pixel]);
    strokeEdged(this.#pen, colour, 1.75 * this.#pixel, faintOutline);
    this.#pen.setLineDash([]);
  }

  #tint(colour: string, opacity: number): void {
    this.#pen.globalAlpha = opacity;
    this.#pen.fillStyle = colour;
    this.#pen.fill();
    this.#pen.globalAlpha = 1;
  }
}
