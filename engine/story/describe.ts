import type { Phrase } from "../rules/template.ts";
import { player } from "./schema.ts";
import type { Story } from "./story.ts";
import type { Way } from "./world/exits.ts";
import { blindingHolder, isLit, isSeenInto } from "./world/sight.ts";
import type { Thing } from "./world/things.ts";

export function stateNote(
  { world, messages }: Story,
  thing: Thing,
): string | null {
  if (thing.wearable && world.is(thing, "worn")) {
    return messages.plain("noteWorn");
  }
  if (thing.switchable && world.is(thing, "switchedOn")) {
    return messages.plain("noteOn");
  }
  return thing.openable && world.is(thing, "open")
    ? messages.plain("noteOpen")
    : null;
}

export function listThings(story: Story, things: readonly Thing[]): Phrase {
  const { names } = story;
  const alike = new Map<string, { plural: boolean; count: number }>();
  for (const thing of things) {
    const { text, plural } = names.a(thing);
    const noun = names.annotate(text, stateNote(story, thing));
    alike.set(noun, { plural, count: (alike.get(noun)?.count ?? 0) + 1 });
  }
  const phrases: Phrase[] = [];
  alike.forEach(({ plural, count }, noun) => {
    const text =
      count > 1 ? story.messages.plain("several", { noun, count }) : noun;
    phrases.push({ text, plural });
  });
  return names.list(phrases);
}

function hasOwnSentence(story: Story, thing: Thing): boolean {
  return thing.listing !== undefined && !story.disturbed.get(thing.id);
}

export function listedContents(
  { world, rules }: Story,
  holder: Thing,
): Thing[] {
  return !rules.narrator.isMute && isSeenInto(world, holder)
    ? world.contents(holder.id).filter((thing) => !thing.scenery)
    : [];
}

/** Says what can be seen in or on a thing, at every depth. Returns whether there was anything. */
export function describeContents(story: Story, holder: Thing): boolean {
  const { world, names, messages } = story;
  if (story.rules.narrator.isMute) {
    return false;
  }
  const listed = listedContents(story, holder);
  const plain = listed.filter((thing) => !hasOwnSentence(story, thing));
  if (plain.length > 0) {
    const values = {
      holder: names.the(holder),
      where: names.within(holder),
      things: listThings(story, plain),
    };
    messages.say(
      holder.kind === "person" ? "personCarries" : "contents",
      values,
    );
  }
  for (const thing of listed.filter((one) => !plain.includes(one))) {
    story.rules.narrator.say(thing.listing);
  }
  describeHolders(
    story,
    isSeenInto(world, holder) ? world.contents(holder.id) : [],
  );
  return listed.length > 0;
}

/** People's belongings show only when they are examined. */
export function describeHolders(story: Story, things: readonly Thing[]): void {
  for (const thing of things) {
    if (thing.kind === "item" && story.world.contents(thing.id).length > 0) {
      describeContents(story, thing);
    }
  }
}

function describeThingsIn(story: Story, room: string): void {
  const { world, names, messages } = story;
  const all = world.contents(room);
  const seats = world.holdersOf(player);
  const items: Thing[] = [];
  const people: Thing[] = [];
  for (const thing of all) {
    if (seats.includes(thing)) {
      continue;
    }
    if (hasOwnSentence(story, thing)) {
      story.rules.narrator.say(thing.listing);
    } else if (!thing.scenery) {
      (thing.kind === "item" ? items : people).push(thing);
    }
  }
  if (items.length > 0) {
    messages.say("itemsHere", { things: listThings(story, items) });
  }
  describeHolders(story, all);
  if (people.length > 0) {
    messages.say("peopleHere", {
      people: names.list(people.map((person) => names.the(person))),
    });
  }
}

/** The name of the room beyond, once it has been visited. */
export function destinationOf(
  { world, names }: Story,
  { to }: Way,
): string | null {
  return to !== undefined && world.visited.get(to)
    ? names.bare(world.room(to))
    : null;
}

/** Returns whether there are any. */
export function describeExits(story: Story): boolean {
  const { world, names, lexicon } = story;
  const exits = story.exits
    .listed(world.room())
    .map((way) =>
      names.annotate(
        lexicon.directionLabel(way.direction),
        destinationOf(story, way),
      ),
    );
  if (exits.length > 0) {
    story.messages.say("exits", { exits: exits.join(", ") }, "note");
  }
  return exits.length > 0;
}

export function placeName({ world, names }: Story): string {
  const seat = world.holderOf(player);
  return names.annotate(
    names.bare(world.room()),
    seat ? names.within(seat) : null,
  );
}

export function describeRoom(story: Story): void {
  const { world, messages } = story;
  const { narrator } = story.rules;
  if (narrator.isMute) {
    return;
  }
  const room = world.room();
  const enclosure = blindingHolder(world);
  const lit = isLit(story);
  const from = narrator.mark();
  narrator.quote(placeName(story), "room");
  if (!lit && (enclosure || room.darkDescription === undefined)) {
    messages.say("dark");
  } else if (enclosure) {
    describeThingsIn(story, enclosure.id);
  } else if (lit) {
    narrator.say(room.description);
    describeThingsIn(story, room.id);
  } else {
    narrator.say(room.darkDescription);
  }
  if (!enclosure) {
    describeExits(story);
  }
  story.lastLook = { lit, from, to: narrator.mark() };
}

/** The player has come into the room where they are, `from` another or from nowhere. */
export function arrive(story: Story, from: string): void {
  const { world, rules } = story;
  if (rules.endings.isOver()) {
    return;
  }
  const room = world.room().id;
  if (story.host.isAway()) {
    const left = story.leftUnseen.get() || from;
    story.leftUnseen.set("", left === room ? "" : left);
    return;
  }
  story.cameFrom.set("", from);
  describeRoom(story);
  world.visited.set(room, true);
  if (!rules.narrator.isMute) {
    story.map.add(room);
  }
  rules.emit({ name: `enter:${room}` });
}

/** A move during a scenario counts when the player is back to see it. */
export function arriveIfMoved(story: Story): void {
  const from = story.leftUnseen.get();
  if (from !== "" && !story.host.isAway()) {
    story.leftUnseen.set("", "");
    arrive(story, from);
  }
}

/** Shows the room if light has come, and says so if it has gone. */
export function noticeLight(story: Story): void {
  const { rules, lastLook } = story;
  if (!lastLook || rules.endings.isOver() || isLit(story) === lastLook.lit) {
    return;
  }
  if (lastLook.lit) {
    story.messages.say("nowDark");
    story.lastLook = { ...lastLook, lit: false };
  } else {
    describeRoom(story);
  }
}
