import type { Pack } from "../pack/schema.ts";
import { found } from "../settlement/founding.ts";
import { Kinds, ticksOf } from "../settlement/kinds.ts";
import { generateMap } from "../settlement/maps/generate.ts";
import { Match } from "../settlement/match.ts";
import { strategist } from "../settlement/agents/strategist.ts";

/** A pack's scenario called `skirmish` with an AI in each seat, and without its quests. */
export function duel(
  pack: Pack,
  seed: number,
  strategies: readonly string[],
): Match {
  const { map, seats = [] } =
    pack.scenarios.find(({ id }) => id === "skirmish") ?? {};
  if (!map?.generate) {
    throw new Error("The pack has no skirmish on a generated map.");
  }
  const plan = generateMap(map.generate, pack, seats.length, seed);
  const agents = strategies.map((id) => strategist(pack.strategies, id));
  return new Match(found(new Kinds(pack), plan, seats), agents, seed);
}

/** Plays until there is a winner, or so many minutes of the game have passed. */
export function playOut(match: Match, minutes: number): number | null {
  while (
    match.winner() === null &&
    match.settlement.tick < ticksOf(60 * minutes)
  ) {
    match.tick();
  }
  return match.winner();
}
