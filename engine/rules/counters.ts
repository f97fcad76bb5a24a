import { isWithin, type Bounds } from "./bounds.ts";
import type { Counter } from "./schema.ts";
import type { State, Table } from "./state.ts";

function clamp(value: number, counter: Counter | undefined): number {
  const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } =
    counter ?? {};
  return Math.min(Math.max(value, min), max);
}

/** Whole numbers that stay within their declared bounds. */
export class Counters {
  readonly definitions: ReadonlyMap<string, Counter>;
  /** Those that the status bar shows. */
  readonly labelled: readonly { id: string; label: string }[];
  private readonly values: Table<number>;

  constructor(state: State, definitions: Readonly<Record<string, Counter>>) {
    this.definitions = new Map(Object.entries(definitions));
    this.labelled = [...this.definitions].flatMap(([id, { label }]) =>
      label === undefined ? [] : { id, label },
    );
    this.values = state.table("counter", {
      start: (id) => this.definitions.get(id)?.start ?? 0,
      accepts: (id, value): value is number =>
        Number.isSafeInteger(value) && this.definitions.has(id),
    });
  }

  /** Clamped here too, since the bounds may have been edited after a save. */
  get(id: string): number {
    return clamp(this.values.get(id), this.definitions.get(id));
  }

  isWithin(range: Bounds & { readonly id: string }): boolean {
    return this.values.ask(range.id, this.fits, range);
  }

  private readonly fits = (
    value: number,
    range: Bounds & { readonly id: string },
  ): boolean => isWithin(clamp(value, this.definitions.get(range.id)), range);

  set(id: string, value: number): void {
    this.values.set(id, clamp(value, this.definitions.get(id)));
  }
}
