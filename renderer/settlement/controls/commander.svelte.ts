import type {
  Intent,
  Order,
  PanelAction,
  Selection,
} from "../../../engine/game/views.ts";
import {
  boundsOf,
  tileAt,
  toScreen,
  toWorld,
  type Area,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import type { Playthrough } from "../../game/playthrough.svelte.ts";
import type { Sprites } from "../drawing/sprites.ts";
import type { Stay } from "../tile-map.svelte.ts";
import { column } from "../town/crowd.ts";
import type { Town } from "../town/town.svelte.ts";
import type { Camera } from "./camera.svelte.ts";
import type { Chosen } from "./chosen.svelte.ts";
import { armyOf, fightersAmong, foeAt, type Foe } from "./foes.ts";
import { Ghost } from "./ghost.svelte.ts";
import { ownUnitsIn, tileMeant, unitAt } from "./picking.ts";

type ViewAction = (Intent & { type: "viewed" })["action"];

/** Where and when an order was given. */
export interface Mark extends Point {
  readonly time: number;
  readonly hostile: boolean;
}

/** Turns what the player does on the map into selections and orders. */
export class Commander {
  readonly town: Town;
  readonly camera: Camera;
  readonly chosen: Chosen;
  /** False in a replay, where the player only looks and selects. */
  readonly takesOrders: boolean;
  ghost = $state.raw<Ghost | null>(null);
  /** On the map's screen. Null while the pointer is elsewhere. */
  pointer = $state.raw<Point | null>(null);
  /** The place in the world where the box that is being dragged began. */
  boxCorner = $state.raw<Point | null>(null);
  /** The next click says where to attack-move. */
  charging = $state(false);
  mark = $state.raw<Mark | null>(null);
  #unanswered = $state(0);
  /** The things done to the view that this step of the tutorial has heard of. */
  #told: string[] = [];
  readonly #groups: Stay["groups"];
  readonly #playthrough: Playthrough;
  readonly #sprites: Sprites;

  constructor(
    { town, camera, chosen, groups }: Stay,
    playthrough: Playthrough,
    sprites: Sprites,
    takesOrders: boolean,
  ) {
    this.takesOrders = takesOrders;
    this.town = town;
    this.camera = camera;
    this.chosen = chosen;
    this.#groups = groups;
    this.#playthrough = playthrough;
    this.#sprites = sprites;
  }

  /** True until everything that the player did has been answered. */
  get busy(): boolean {
    return this.#unanswered > 0 || this.#playthrough.busy;
  }

  /** The place in the world under the pointer, or else in the middle of the view. */
  get aim(): Point {
    const { lens, middle } = this.camera;
    return this.pointer ? toWorld(lens, this.pointer) : middle;
  }

  /** The next click places the ghost or gives an order, and selects nothing. */
  get isArmed(): boolean {
    return this.ghost !== null || this.charging;
  }

  /** The part of the screen that is being dragged over. */
  get box(): Area | null {
    const { boxCorner: corner, camera } = this;
    return (
      corner &&
      boundsOf([toScreen(camera.lens, corner.x, corner.y), this.#sight])
    );
  }

  /** The selected units of the player's that can attack. */
  get fighters(): number[] {
    return this.takesOrders
      ? fightersAmong(this.town, this.chosen.ownUnits)
      : [];
  }

  /** What a right click would attack. */
  get foe(): Foe | undefined {
    return this.fighters.length > 0
      ? foeAt(this.town, this.#sprites, this.camera.lens, this.#sight)
      : undefined;
  }

  /** The aim, on the screen. */
  get #sight(): Point {
    const { width, height } = this.camera.lens;
    return this.pointer ?? { x: width / 2, y: height / 2 };
  }

  get #tileMeant(): Point {
    return tileMeant(this.town, this.#sprites, this.camera.lens, this.#sight);
  }

  /** Asks again about the selection and the ghost. */
  async refresh(): Promise<void> {
    await Promise.all([this.chosen.refresh(), this.ghost?.check()]);
  }

  select(selection: Selection | null): void {
    this.charging = false;
    this.#await(this.chosen.select(selection));
    if (selection) {
      this.viewed("select", JSON.stringify(selection));
    }
  }

  selectUnits(ids: readonly number[], adding = false): void {
    const kept = adding ? this.chosen.ownUnits : [];
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It only drops repeats.
    const units = [...new Set([...kept, ...ids])];
    this.select(units.length > 0 ? { units } : null);
  }

  /** Selects the player's units in a part of the screen, of one kind if that is given. */
  selectWithin(screen: Area, adding: boolean, kind?: number): void {
    const { town, camera } = this;
    this.selectUnits(ownUnitsIn(town, camera.lens, screen, kind), adding);
  }

  /** Places the ghost, or selects what is aimed at. `more` keeps the ghost, or the units selected so far. */
  click(more: boolean): void {
    const { town, camera, chosen, ghost } = this;
    const tile = this.#tileMeant;
    const row = unitAt(town, camera.lens, this.#sight);
    if (ghost) {
      this.#await(this.#place(ghost, more));
    } else if (this.charging) {
      this.charge(tileAt(this.aim), more);
    } else if (row !== undefined) {
      const id = town.crowd.get(row, column.id);
      const own = town.crowd.get(row, column.seat) === town.setting.seat;
      if (more && chosen.units.includes(id)) {
        this.selectUnits(chosen.units.filter((other) => other !== id));
      } else {
        this.selectUnits([id], more && own);
      }
    } else if (!more || chosen.units.length === 0) {
      const building = town.buildingAt(tile);
      const ground = town.has(tile) ? tile : null;
      this.select(building ? { building: building.id } : ground);
    }
  }

  /** Selects the player's units in view that are of the kind aimed at. */
  selectAlike(adding: boolean): void {
    const { town, camera } = this;
    const row = unitAt(town, camera.lens, this.#sight);
    if (
      row !== undefined &&
      town.crowd.get(row, column.seat) === town.setting.seat
    ) {
      const kind = town.crowd.get(row, column.kind);
      this.selectWithin({ ...camera.lens, x: 0, y: 0 }, adding, kind);
    }
  }

  selectIdleWorker(): void {
    const idle = this.#playthrough.hud?.settlement?.idleWorkers ?? [];
    const last = idle.findIndex((id) => id === this.chosen.units[0]);
    const next = idle[(last + 1) % idle.length];
    if (next !== undefined) {
      this.selectUnits([next]);
      this.#lookAtUnit(next);
    }
  }

  selectArmy(adding: boolean): void {
    this.#recall(armyOf(this.town), adding);
  }

  storeGroup(group: number): void {
    this.#groups[group] = this.chosen.ownUnits;
  }

  recallGroup(group: number, adding: boolean): void {
    const units = (this.#groups[group] ?? []).filter(
      (id) => this.town.crowd.rowOf(id) !== undefined,
    );
    this.#recall(units, adding);
  }

  /** Recalling the units that are selected already looks at them. */
  #recall(units: readonly number[], adding: boolean): void {
    const [first] = units;
    if (first !== undefined) {
      if (String(units) === String(this.chosen.units)) {
        this.#lookAtUnit(first);
      }
      this.selectUnits(units, adding);
    }
  }

  /** Picks up the ghost of a kind of building. */
  plan(kind: number): void {
    const building = this.town.setting.legend.buildings[kind];
    this.charging = false;
    this.ghost = building ? new Ghost(kind, building, () => this.aim) : null;
  }

  checkGhost(): void {
    if (this.ghost) {
      this.#await(this.ghost.check());
    }
  }

  /** Attacks the enemy that is aimed at, or else sends to the tile. */
  sendToAim(queued: boolean): void {
    const { foe, fighters: units } = this;
    if (foe) {
      this.#markAt(foe.tile, true);
      this.order({ type: "attack", units, target: foe.target, queued });
    } else {
      this.send(this.#tileMeant, queued);
    }
  }

  /** Has the next click give an attack-move. */
  readyCharge(): void {
    if (this.fighters.length > 0) {
      this.ghost = null;
      this.charging = true;
    }
  }

  /** Orders an attack-move. While they are queued, the next click gives another. */
  charge({ x, y }: Point, queued: boolean): void {
    const units = this.chosen.ownUnits;
    this.charging = queued;
    if (this.town.has({ x, y }) && units.length > 0) {
      this.#markAt({ x, y }, true);
      this.order({ type: "attackMove", units, x, y, queued });
    }
  }

  /** Sends the selected units to a tile, or has the selected building send those it trains. */
  send({ x, y }: Point, queued: boolean): void {
    const { setting } = this.town;
    const { ownUnits: units, building } = this.chosen;
    const trains =
      building?.seat === setting.seat &&
      building.phase !== "rubble" &&
      setting.legend.buildings[building.kind]?.trains?.length;
    if (
      this.takesOrders &&
      this.town.has({ x, y }) &&
      (units.length > 0 || trains)
    ) {
      this.#markAt({ x, y }, false);
      this.order(
        building
          ? { type: "rally", building: building.id, x, y }
          : { type: "send", units, x, y, queued },
      );
    }
  }

  stop(): void {
    const units = this.chosen.ownUnits;
    if (units.length > 0) {
      this.order({ type: "stop", units });
    }
  }

  /** Carries out an action of the panel. To demolish, it must be asked for twice. */
  act(action: PanelAction): void {
    const asks =
      this.takesOrders &&
      action.order.type === "demolish" &&
      !this.chosen.doubtful;
    this.chosen.doubtful = asks ? action : null;
    if (!asks) {
      this.order(action.order);
    }
  }

  order(...orders: Order[]): void {
    const sent = orders.map((order) =>
      this.#playthrough.send({ type: "order", order }),
    );
    // Requests are answered in turn, so the panel need not wait a frame before it asks.
    this.#await(Promise.all([...sent, this.refresh()]));
  }

  /** Drops the most recent thing that the player took up. False if there is none. */
  cancel(): boolean {
    if (this.isArmed) {
      this.ghost = null;
      this.charging = false;
    } else if (this.chosen.doubtful) {
      this.chosen.doubtful = null;
    } else if (this.chosen.selection) {
      this.select(null);
    } else {
      return false;
    }
    return true;
  }

  pan(right: number, down: number): void {
    this.camera.pan(right, down);
    this.viewed("pan");
  }

  lookAt(world: Point): void {
    this.camera.lookAt(world);
    this.viewed("pan");
  }

  /** Looks at the middle of a tile, if there is one. */
  visit(tile: Point | undefined): void {
    if (tile) {
      this.lookAt({ x: tile.x + 0.5, y: tile.y + 0.5 });
    }
  }

  goHome(): void {
    this.visit(this.town.setting.home);
  }

  zoom(direction: 1 | -1, pivot?: Point): void {
    this.camera.zoom(direction, pivot);
    this.viewed("zoom");
  }

  /** Tells the tutorial once a step, since scrolling would do so with every frame. */
  viewed(action: ViewAction, detail = ""): void {
    const step = this.#playthrough.hud?.tutorial?.step;
    const news = `${step} ${action} ${detail}`;
    if (step !== undefined && !this.#told.includes(news)) {
      this.#told.push(news);
      void this.#playthrough.send({ type: "viewed", action });
    }
  }

  /** A line leaves out what does not fit. Where nothing does, one order is still sent, so that the refusal is said. */
  async #place(ghost: Ghost, more: boolean): Promise<void> {
    const first = ghost.orders.slice(0, 1);
    const fitting = await ghost.check();
    if (this.ghost === ghost) {
      this.ghost = fitting.length > 0 && !more ? null : ghost;
      this.order(...(fitting.length > 0 ? fitting : first));
    }
  }

  #markAt({ x, y }: Point, hostile: boolean): void {
    this.mark = { x, y, hostile, time: performance.now() };
  }

  #lookAtUnit(id: number): void {
    const { crowd } = this.town;
    const row = crowd.rowOf(id);
    if (row !== undefined) {
      this.camera.lookAt({ x: crowd.x(row, 1), y: crowd.y(row, 1) });
    }
  }

  #await(answer: Promise<unknown>): void {
    this.#unanswered += 1;
    void answer.finally(() => (this.#unanswered -= 1));
  }
}
