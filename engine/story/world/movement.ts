import { noticeSurroundings } from "../describe.ts";
import { player } from "../schema.ts";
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
  const wasCarried = world.isCarried(thing);
  if (!world.isAt(thing, place)) {
    world.set(thing, "worn", false);
    if (
      thing.listing !== undefined &&
      thing.kind === "item" &&
      !world.isAt(thing, offStage)
    ) {
      story.disturbed.set(thing.id, true);
    }
  }
  world.place(thing, place);
  const isCarried = world.isCarried(thing);
  if (isCarried && !wasCarried) {
    for (const gained of [thing, ...world.within(thing.id)]) {
      announce(story, "take", gained);
    }
  }
  const handedOver =
    holder?.kind === "person" || (place === offStage && story.isHandingOver);
  if (wasCarried && !isCarried && handedOver) {
    announce(story, "give", thing);
  }
}

/** Puts the player in a room, with their followers, and their vehicle if they go by one. */
export function movePlayer(story: Story, room: string, vehicle?: Thing): void {
  const { world, names, messages, rules } = story;
  const followers = world.isPlayerIn(room) ? [] : story.walkers.followers();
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
  noticeSurroundings(story);
  // A walk leaves this sentence out together with the description.
  story.lastLook &&= { ...story.lastLook, from };
}
