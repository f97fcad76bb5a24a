import { player } from "../schema.ts";
import type { Story } from "../story.ts";
import type { Thing } from "./things.ts";
import type { World } from "./world.ts";

export function isSeenInto(world: World, thing: Thing): boolean {
  return thing.transparent === true || !world.isShut(thing);
}

function seenWithin(world: World, holder: string): Thing[] {
  return world.within(holder, (thing) => isSeenInto(world, thing));
}

function shines(world: World, thing: Thing): boolean {
  return !thing.switchable || world.is(thing, "switchedOn");
}

function isLight(thing: Thing): boolean {
  return thing.light === true;
}

/** The closed thing that the player is in and cannot see out of. */
export function blindingHolder(world: World): Thing | undefined {
  return world.holdersOf(player).find((holder) => !isSeenInto(world, holder));
}

/** What the player would see, given light. */
function surroundings(world: World): Thing[] {
  const enclosure = blindingHolder(world);
  const around = enclosure
    ? [enclosure, ...seenWithin(world, enclosure.id)]
    : seenWithin(world, world.room().id);
  return [...around, ...seenWithin(world, player)];
}

/** Whether it is in, on or with the holder, and not shut away there. */
function isSeenWithin(world: World, thing: Thing, holder: string): boolean {
  if (world.isAt(thing, holder)) {
    return true;
  }
  const among = holder === player ? world.carriers : world.things;
  const holders = world.holdersOf(thing.id, holder, among);
  return (
    holders.pop()?.id === holder &&
    holders.every((one) => isSeenInto(world, one))
  );
}

/** Whether it is among the `surroundings`. */
function isAround(world: World, thing: Thing): boolean {
  if (isSeenWithin(world, thing, player)) {
    return true;
  }
  const enclosure = blindingHolder(world);
  if (enclosure) {
    return thing === enclosure || isSeenWithin(world, thing, enclosure.id);
  }
  const holders = world.holdersOf(thing.id, player);
  const outermost = holders.at(-1) ?? thing;
  return (
    outermost.kind !== "player" &&
    world.standsHere(outermost) &&
    holders.every((holder) => isSeenInto(world, holder))
  );
}

/** Whether a light goes where the player goes: carried, or on their vehicle. */
export function hasLight(world: World): boolean {
  const travels = (light: Thing): boolean =>
    isSeenWithin(world, light, player) ||
    world
      .holdersOf(player)
      .some(
        (holder) =>
          holder.vehicle &&
          (holder === light || isSeenWithin(world, light, holder.id)),
      );
  return world
    .nearby(isLight)
    .some((light) => shines(world, light) && travels(light));
}

export function isLit({ world, rules }: Story): boolean {
  if (!rules.holds(world.room().dark ?? false) && !blindingHolder(world)) {
    return true;
  }
  return rules.state.whether(() =>
    world
      .nearby(isLight)
      .some((light) => shines(world, light) && isAround(world, light)),
  );
}

/** Whether it is among those `inScope`, without looking at the others. */
export function isInScope(story: Story, thing: Thing): boolean {
  const { world } = story;
  if (isSeenWithin(world, thing, player)) {
    return true;
  }
  const isSeen = isAround(world, thing);
  const isFelt = world.holdersOf(player).includes(thing);
  return isSeen === isFelt ? isSeen : isSeen === isLit(story);
}

/** What the player can refer to. In the dark, that is what they hold and what they are in. */
export function inScope(story: Story): Thing[] {
  const { world } = story;
  return isLit(story)
    ? surroundings(world)
    : [...world.holdersOf(player), ...seenWithin(world, player)];
}

/** In the player's room and not hidden in something closed, whether or not there is light. */
export function isPresent(world: World, thing: Thing): boolean {
  if (world.isCarried(thing)) {
    return true;
  }
  const hidden = (holder: Thing): boolean =>
    !isSeenInto(world, holder) && !world.holdersOf(player).includes(holder);
  const holders = world.holdersOf(thing.id);
  return world.standsHere(holders.at(-1) ?? thing) && !holders.some(hidden);
}

/** The closed things between the player's hand and a thing, in the order they would be opened. */
export function barriers(world: World, thing: Thing): Thing[] {
  const around = world.holdersOf(thing.id);
  const aroundPlayer = world.holdersOf(player);
  const outwards = aroundPlayer.filter(
    (holder) => holder !== thing && !around.includes(holder),
  );
  const inwards = around
    .filter((holder) => !aroundPlayer.includes(holder))
    .reverse();
  return [...outwards, ...inwards].filter((holder) => world.isShut(holder));
}
