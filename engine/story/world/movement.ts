import { arrive, noticeLight } from "../describe.ts";
import { player, type Room } from "../schema.ts";
import type { Story } from "../story.ts";
import type { Thing } from "./things.ts";
import { offStage } from "./world.ts";

function announce(
  { rules }: Story,
  event: "take" | "give",
  thing: Thing,
): void {
  for (const name of new Set([thing.id, ...(thing.tags ?? [])])) {
    rules.emit({
      name: `${event}:${name}`,
      source: event === "take" ? thing.id : undefined,
    });
  }
}

/** Moves an item or person, for a verb or an effect, and sends the events that follow from it. */
export function moveThing(story: Story, thing: Thing, place: string): void {
  const { world } = story;
  const holder = world.things.get(place);
  if (world.holdersOf(player).includes(thing) && !world.rooms.has(place)) {
    world.place(world.thing(player), world.room().id);
  }
  if (holder === thing || (holder && world.holdersOf(place).includes(thing))) {
    story.messages.say(
      "cannotContain",
      { object: story.names.the(thing) },
      "warning",
    );
    return;
  }
  const counted = world.inside(thing, story.isCounted);
  const isWatched = story.isCounted(thing) || counted.length > 0;
  const wasCarried = isWatched && world.isCarried(thing);
  if (world.is(thing, "worn") && !world.isAt(thing, place)) {
    world.set(thing, "worn", false);
  }
  if (
    !story.rules.narrator.isMute &&
    thing.listing !== undefined &&
    thing.kind === "item" &&
    !world.isAt(thing, place) &&
    !world.isAt(thing, offStage)
  ) {
    story.disturbed.set(thing.id, true);
  }
  world.place(thing, place);
  const isCarried = isWatched && world.isCarried(thing);
  if (isCarried && !wasCarried) {
    for (const gained of [thing, ...counted]) {
      announce(story, "take", gained);
    }
  }
  const handedOver =
    holder?.kind === "person" || (place === offStage && story.isHandingOver);
  if (wasCarried && !isCarried && handedOver) {
    announce(story, "give", thing);
  }
}

/** Takes in where the player is, after something may have carried them out of a room. */
export function noticeMove(story: Story, before: Room): void {
  if (story.world.isPlayerIn(before.id)) {
    noticeLight(story);
  } else {
    arrive(story, before.id);
  }
}

/** Puts the player in a room, with their followers, and their vehicle if they go by one. */
export function movePlayer(story: Story, room: string, vehicle?: Thing): void {
  const { world, names, messages, rules } = story;
  const before = world.room();
  const followers = before.id === room ? [] : story.walkers.followers();
  const from = rules.narrator.mark();
  for (const person of followers) {
    world.place(person, room);
  }
  if (followers.length > 0) {
    messages.say("follows", {
      person: names.list(followers.map((person) => names.the(person))),
    });
  }
  world.place(vehicle ?? world.thing(player), room);
  noticeMove(story, before);
  // A walk leaves this sentence out together with the description.
  story.lastLook &&= { ...story.lastLook, from };
}
