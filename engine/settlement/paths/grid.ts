/**
 * The map inside a blocked border, so that nothing that walks it checks bounds.
 * A tile is an index into the map, and a cell is an index into this.
 */
export class Grid {
  /** Cells in a row. */
  readonly stride: number;
  /** What a step adds to a cell, by direction: 0 is east, and the others follow clockwise. */
  readonly steps: Int32Array;
  /** 1 for an open cell. */
  readonly open: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    isBlocked: (tile: number) => boolean,
  ) {
    this.stride = width + 2;
    this.steps = Int32Array.of(1, this.stride, -1, -this.stride);
    this.open = new Uint8Array(this.stride * (height + 2));
    for (let y = 0; y < height; y++) this.#readRow(y, isBlocked);
  }

  #readRow(y: number, isBlocked: (tile: number) => boolean): void {
    const { open, width } = this;
    const shift = this.cellOf(y * width) - y * width;
    for (let tile = y * width; tile < (y + 1) * width; tile++) {
      if (!isBlocked(tile)) open[tile + shift] = 1;
    }
  }

  /** Whatever is not on the map is cell 0, a corner of the border. */
  cellOf(tile: number): number {
    if (tile >>> 0 !== tile || tile >= this.width * this.height) return 0;
    return tile + 2 * ((tile / this.width) | 0) + this.stride + 1;
  }

  tileOf(cell: number): number {
    return cell - 2 * ((cell / this.stride) | 0) - this.width - 1;
  }
}
