/** No building, unit, tile or resource. */
export const none = -1;

/** What a column's numbers stand for, which tells a load how to check and translate them. */
export type Meaning =
  | "count"
  | "seat"
  | "tile"
  | "building"
  | "unit"
  | "depositKind"
  | "resource"
  | "unitKind"
  | "buildingKind";

/** One integer for each id. It grows as it is written to, and reads as `blank` elsewhere. */
export class Column {
  private values: Int32Array;
  readonly blank: number;

  constructor(
    readonly meaning: Meaning = "count",
    size = 64,
  ) {
    this.blank = meaning === "count" || meaning === "seat" ? 0 : none;
    this.values = new Int32Array(size).fill(this.blank);
  }

  get(id: number): number {
    return id >= 0 && id < this.values.length
      ? (this.values[id] ?? 0)
      : this.blank;
  }

  /** Does nothing for `none`, so that a claim on nothing needs no test. */
  set(id: number, value: number): void {
    if (id === none) {
      return;
    }
    if (id >= this.values.length) {
      const grown = new Int32Array(2 * id + 2).fill(this.blank);
      grown.set(this.values);
      this.values = grown;
    }
    this.values[id] = value;
  }

  add(id: number, amount: number): void {
    this.set(id, this.get(id) + amount);
  }

  /** A copy of the first so many, which must have been set. */
  first(count: number): Int32Array {
    return this.values.slice(0, count);
  }
}

/** For each id, a count of each of so many kinds. */
export class Shelves {
  private readonly counts = new Column();

  constructor(private readonly kinds: number) {}

  get(id: number, kind: number): number {
    return this.counts.get(id * this.kinds + kind);
  }

  add(id: number, kind: number, amount: number): void {
    if (id !== none && kind !== none) {
      this.counts.add(id * this.kinds + kind, amount);
    }
  }

  row(id: number): number[] {
    return Array.from({ length: this.kinds }, (_, kind) => this.get(id, kind));
  }
}
