import type {
  BuildingView,
  Panel,
  PanelAction,
  Selection,
} from "../../../engine/game/views.ts";
import type { Point } from "../../../engine/settlement/geometry.ts";
import { column } from "../town/crowd.ts";
import type { Town } from "../town/town.svelte.ts";

/** What is selected, and what the engine says of it. */
export class Chosen {
  selection = $state.raw<Selection | null>(null);
  panel = $state.raw<Panel | null>(null);
  /** An action that waits for the player to confirm it. */
  doubtful = $state.raw<PanelAction | null>(null);
  readonly #town: Town;

  constructor(town: Town) {
    this.#town = town;
  }

  get units(): readonly number[] {
    return this.selection && "units" in this.selection
      ? this.selection.units
      : [];
  }

  /** Those of the units that take the player's orders. */
  get ownUnits(): number[] {
    return this.units.filter(
      (id) => this.#seatOf(id) === this.#town.setting.seat,
    );
  }

  get building(): BuildingView | undefined {
    return this.selection && "building" in this.selection
      ? this.#town.buildings.get(this.selection.building)
      : undefined;
  }

  get tile(): Point | undefined {
    return this.selection && "x" in this.selection ? this.selection : undefined;
  }

  /** Whose it is. */
  get seat(): number | undefined {
    const [first] = this.units;
    return first === undefined ? this.building?.seat : this.#seatOf(first);
  }

  async select(selection: Selection | null): Promise<void> {
    this.selection = selection;
    this.doubtful = null;
    await this.refresh();
  }

  async refresh(): Promise<void> {
    const { selection } = this;
    const panel =
      selection && (await window.questhold.request("inspect", selection));
    if (selection === this.selection) {
      this.panel = panel;
      if (panel === null) {
        this.selection = null;
      }
    }
  }

  #seatOf(unit: number): number | undefined {
    const { crowd } = this.#town;
    const row = crowd.rowOf(unit);
    return row === undefined ? undefined : crowd.get(row, column.seat);
  }
}
