import { hash } from "./hash.ts";

export interface Chance {
  readonly percent: number;
}

/** A seed as someone has typed it, or undefined unless it is a whole number. */
export function seedOf(text: string): number | undefined {
  const seed = Number(text);
  return /^-?\d+$/u.test(text) && Number.isSafeInteger(seed) ? seed : undefined;
}

/** From 0 up to 1. The same seed, turn and rule always roll the same. */
export function roll(seed: number, turn: number, rule: unknown): number {
  return hash(`${seed} ${turn} ${JSON.stringify(rule)}`) / 2 ** 32;
}

export function isLuckyAt(seed: number, turn: number, chance: Chance): boolean {
  return roll(seed, turn, chance) * 100 < chance.percent;
}
