import type { Pack } from "../../pack/schema.ts";
import { isHolder, isPortable, type Thing } from "../../story/world/things.ts";
import type { World } from "../../story/world/world.ts";
import { eachRuleEntry } from "./mentions.ts";

const movingEffects = [
  "giveItem",
  "moveItem",
  "replaceItem",
  "moveNpc",
  "setItem",
];

/** The player, and every thing that could come to be carried: all but the fixtures that no effect moves. */
export function carriersOf(pack: Pack, world: World): Map<string, Thing> {
  const moved = new Set<unknown>();
  eachRuleEntry(pack, (key, effect) => {
    if (movingEffects.includes(key)) {
      const named: unknown[] =
        typeof effect === "object" && effect ? Object.values(effect) : [effect];
      named.forEach((id) => moved.add(id));
    }
  });
  const isLoose = (thing: Thing): boolean =>
    thing.kind === "player" || isPortable(thing) || moved.has(thing.id);
  return new Map(
    [...world.things].filter(([id, thing]) =>
      [thing, ...world.holdersOf(id)].some(isLoose),
    ),
  );
}

/** The carriers that hold something now, or that a verb or an effect could put something in. */
export function bearersOf(pack: Pack, world: World): Map<string, Thing> {
  const filled = new Set<unknown>(
    [...world.things.keys()].map((id) => world.holderOf(id)?.id),
  );
  eachRuleEntry(pack, (key, effect) => {
    if (movingEffects.includes(key) && typeof effect === "object" && effect) {
      filled.add("to" in effect && effect.to);
      filled.add("with" in effect && effect.with);
    }
  });
  const canHold = (thing: Thing): boolean =>
    thing.kind !== "item" ||
    isHolder(thing) ||
    thing.enterable === true ||
    filled.has(thing.id);
  return new Map([...world.carriers].filter(([, thing]) => canHold(thing)));
}
