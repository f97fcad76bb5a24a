import type { Pack } from "../../pack/schema.ts";
import { isHolder, isPortable, type Thing } from "../../story/world/things.ts";
import type { World } from "../../story/world/world.ts";
import { eachRuleEntry } from "./mentions.ts";

const placingEffects = ["giveItem", "moveItem", "replaceItem", "moveNpc"];
/** Setting a thing to be worn moves it too. */
const movingEffects = [...placingEffects, "setItem"];

function namedBy(effects: readonly string[], pack: Pack): Set<unknown> {
  const named = new Set<unknown>();
  eachRuleEntry(pack, (key, effect) => {
    if (effects.includes(key)) {
      const ids: unknown[] =
        typeof effect === "object" && effect ? Object.values(effect) : [effect];
      ids.forEach((id) => named.add(id));
    }
  });
  return named;
}

/** The ids of the things that seem to stay where they are. It is only a guess. */
export function fixturesOf(pack: Pack, world: World): Set<string> {
  const moved = namedBy([...placingEffects, "removeItem"], pack);
  return new Set(
    [...world.things.values()]
      .filter(({ id, fixed, vehicle }) => fixed && !vehicle && !moved.has(id))
      .map(({ id }) => id),
  );
}

/** The player, and every thing that could come to be carried: all but the fixtures that no effect moves. */
export function carriersOf(pack: Pack, world: World): Map<string, Thing> {
  const moved = namedBy(movingEffects, pack);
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
