import { hash } from "./hash.ts";

export interface Chance {
  readonly percent: number;
}

/** From 0 up to 1. The same seed, turn and rule always roll the same. */
export function roll(seed: number, turn: number, rule: unknown): number {
  return hash(`${seed} ${turn} ${JSON.stringify(rule)}`) / 2 ** 32;
}

export function isLuckyAt(seed: number, turn: number, chance: Chance): boolean {
  return roll(seed, turn, chance) * 100 < chance.percent;
}
