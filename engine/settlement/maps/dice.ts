import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { hash } from "../../rules/hash.ts";

/** Gives a whole number from 0 to `sides` - 1. */
export type Dice = (sides: number) => number;

/** Each purpose has its own stream, so that a change to one part of a landscape does not reshuffle the others. */
export function diceFor(seed: number, purpose: string): Dice {
  const generator = xoroshiro128plus(hash(`${seed} ${purpose}`));
  generator.jump();
  return (sides) => uniformInt(generator, 0, sides - 1);
}
