import { none } from "../columns.ts";
import { spanOf } from "../geometry.ts";
import { fogStates } from "../records.ts";

/** The circle that a unit or a building sees. With `none` for a tile it sees nothing. */
export interface Eye {
  readonly tile: number;
  readonly radius: number;
}

export const blind: Eye = { tile: none, radius: 0 };

const circles: Int32Array[] = [];

/** How far a circle reaches to either side, by rows from its middle. */
function circleOf(radius: number): Int32Array {
  return (circles[radius] ??= Int32Array.from(
    { length: radius + 1 },
    (_, down) => {
      let across = radius;
      while (across * across + down * down > spanOf(radius)) {
        across--;
      }
      return across;
    },
  ));
}

/** What one team sees and has seen. It counts the eyes on each tile, so a step costs only the rim of a circle. */
export class Fog {
  /** One of `fogStates` for each tile. */
  readonly states: Uint8Array;
  /** The deposits that have been dug at since the team last saw them, as they were then. */
  readonly staleDeposits = new Map<number, [kind: number, amount: number]>();
  /** Grows whenever `states` changes. */
  version = 0;
  /** The tiles that have been seen for the first time since it was founded or loaded, in that order. */
  readonly discoveries: number[] = [];
  private readonly eyes: Int32Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.states = new Uint8Array(width * height);
    this.eyes = new Int32Array(width * height);
  }

  isVisible(tile: number): boolean {
    return this.states[tile] === fogStates.visible;
  }

  isExplored(tile: number): boolean {
    return (this.states[tile] ?? fogStates.unexplored) !== fogStates.unexplored;
  }

  /** The tiles that are, in order. */
  explored(): number[] {
    const tiles: number[] = [];
    for (let tile = 0; tile < this.states.length; tile++) {
      if (this.isExplored(tile)) {
        tiles.push(tile);
      }
    }
    return tiles;
  }

  shift(from: Eye, to: Eye): void {
    this.count(to, from, 1);
    this.count(from, to, -1);
  }

  /** Counts an eye in or out on the tiles that another does not see. */
  private count(eye: Eye, except: Eye, sign: 1 | -1): void {
    if (eye.tile === none) {
      return;
    }
    const { width, height } = this;
    const x = eye.tile % width;
    const y = (eye.tile / width) | 0;
    const exceptX = except.tile % width;
    const exceptY = (except.tile / width) | 0;
    const circle = circleOf(eye.radius);
    const exceptCircle = circleOf(except.radius);
    const bottom = Math.min(height - 1, y + eye.radius);
    for (let row = Math.max(0, y - eye.radius); row <= bottom; row++) {
      const half = circle[Math.abs(row - y)] ?? 0;
      const left = Math.max(0, x - half);
      const right = Math.min(width - 1, x + half);
      const offset = Math.abs(row - exceptY);
      if (except.tile === none || offset > except.radius) {
        this.countRun(row * width, left, right, sign);
      } else {
        const gap = exceptCircle[offset] ?? 0;
        this.countRun(
          row * width,
          left,
          Math.min(right, exceptX - gap - 1),
          sign,
        );
        this.countRun(
          row * width,
          Math.max(left, exceptX + gap + 1),
          right,
          sign,
        );
      }
    }
  }

  private countRun(
    start: number,
    left: number,
    right: number,
    sign: 1 | -1,
  ): void {
    const { eyes, states, staleDeposits } = this;
    for (let tile = start + left; tile <= start + right; tile++) {
      const before = eyes[tile] ?? 0;
      eyes[tile] = before + sign;
      if (before === 0) {
        if (states[tile] === fogStates.unexplored) {
          this.discoveries.push(tile);
        }
        states[tile] = fogStates.visible;
        this.version++;
        if (staleDeposits.size > 0) {
          staleDeposits.delete(tile);
        }
      } else if (before + sign === 0) {
        states[tile] = fogStates.remembered;
        this.version++;
      }
    }
  }
}
