import type { Level } from "./schema.ts";
import type { State, Table } from "./state.ts";

/** The player's experience, and the level that it amounts to. */
export class Levels {
  readonly ladder: readonly Level[];
  private readonly experience: Table<number>;

  constructor(state: State, levels: readonly Level[]) {
    this.ladder = levels.toSorted((first, second) => first.xp - second.xp);
    this.experience = state.numbers("xp");
  }

  xp(): number {
    return this.experience.get();
  }

  add(amount: number): void {
    this.experience.set(
      "",
      Math.min(Math.max(0, this.xp() + amount), Number.MAX_SAFE_INTEGER),
    );
  }

  hasReached(level: number): boolean {
    return this.experience.ask("", this.amountsTo, level);
  }

  private readonly amountsTo = (xp: number, level: number): boolean =>
    this.current(xp) >= level;

  /** Counts from 1. */
  current(xp = this.xp()): number {
    return Math.max(
      1,
      this.ladder.findLastIndex((level) => level.xp <= xp) + 1,
    );
  }
}
