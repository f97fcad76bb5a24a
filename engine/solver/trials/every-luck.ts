import type { Rules } from "../../rules/rules.ts";

export type Draws = readonly (readonly [draw: string, isLucky: boolean])[];

/** Takes the place of a game's seed, and plays a step once for each way that chance can fall. */
export class EveryLuck {
  private draws: Draws[number][] = [];

  constructor(rules: Rules) {
    rules.isLucky = (chance): boolean => {
      if (chance.percent <= 0 || chance.percent >= 100) {
        return chance.percent > 0;
      }
      const draw = `${rules.turn()} ${JSON.stringify(chance)}`;
      const earlier = this.draws.find(([one]) => one === draw);
      if (!earlier) {
        this.draws.push([draw, true]);
      }
      return earlier?.[1] ?? true;
    };
  }

  /** Calls may nest: what the outer step has drawn stands throughout the inner one. */
  each(step: () => void): void {
    const settled = this.draws.length;
    for (;;) {
      step();
      const last = this.draws.findLastIndex(([, isLucky]) => isLucky);
      const [draw] = this.draws[last] ?? [];
      this.draws.length = Math.max(last, settled);
      if (last < settled || draw === undefined) {
        return;
      }
      this.draws.push([draw, false]);
    }
  }

  drawn(): Draws {
    return [...this.draws];
  }

  repeat(draws: Draws, step: () => void): void {
    this.draws = [...draws];
    step();
    this.draws = [];
  }
}
