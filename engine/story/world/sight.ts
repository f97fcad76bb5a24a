import { player } from "../schema.ts";
import type { Story } from "../story.ts";
import type { Thing } from "./things.ts";
import type { World } from "./world.ts";

export function isSeenInto(world: World, thing: Thing): boolean {
  return thing.transparent === true || !world.isShut(thing);
}

export function seenWithin(world: World, holder: string): Thing[] {
  return world.within(holder, (thing) => isSeenInto(world, thing));
}

function shines(world: World, thing: Thing): boolean {
  return (
    thing.light === true && (!thing.switchable || world.is(thing, "switchedOn"))
  );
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

/** Whether a light goes where the player goes: carried, or on their vehicle. */
export function hasLight(world: World): boolean {
  const vehicles = world.holdersOf(player).filter((holder) => holder.vehicle);
  const travelling = vehicles.flatMap((vehicle) => [
    vehicle,
    ...seenWithin(world, vehicle.id),
  ]);
  return [...seenWithin(world, player), ...travelling].some((thing) =>
    shines(world, thing),
  );
}

export function isLit({ world, rules }: Story): boolean {
  const daylight =
    !rules.holds(world.room().dark ?? false) && !blindingHolder(world);
  return daylight || surroundings(world).some((thing) => shines(world, thing));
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
  return (
    world.roomsOf(thing).some((room) => world.isPlayerIn(room)) &&
    !world.holdersOf(thing.id).some(hidden)
  );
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
