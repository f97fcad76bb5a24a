import {
  describeContents,
  describeHolders,
  describeRoom,
  destinationOf,
  listThings,
} from "../describe.ts";
import { player } from "../schema.ts";
import type { Story } from "../story.ts";
import { doorOf } from "../world/exits.ts";
import { isLit, isSeenInto } from "../world/sight.ts";
import { isHolder, type Thing } from "../world/things.ts";
import {
  done,
  isBeside,
  refused,
  withObject,
  type ActResult,
  type Verb,
} from "./verb.ts";

function examineWay(story: Story, direction: string): ActResult {
  const { world, rules } = story;
  const way = story.exits.way(world.room(), direction);
  if (!isLit(story)) {
    return refused("dark");
  }
  const door = way && doorOf(world, way);
  const text =
    way?.exit.description ?? (way?.passable ? undefined : way?.exit.blocked);
  if (text !== undefined) {
    rules.narrator.say(text);
    return done();
  }
  if (door && world.isShut(door)) {
    return done("isClosed", { object: story.names.the(door) });
  }
  if (!way?.listed) {
    return done("nothingThatWay");
  }
  const place = destinationOf(story, way);
  return place === null ? done("exitUnexplored") : done("exitLeads", { place });
}

function examineThing(story: Story, thing: Thing): ActResult {
  const { world, rules, messages } = story;
  if (rules.narrator.isMute) {
    return done();
  }
  const mark = rules.narrator.mark();
  const values = { object: story.names.the(thing) };
  rules.narrator.say(
    thing.description ?? (isLit(story) ? thing.text : undefined),
  );
  // A description with variants is taken to tell the state itself.
  if (typeof thing.description !== "object") {
    if (thing.openable) {
      messages.say(world.is(thing, "open") ? "isOpen" : "isClosed", values);
    }
    if (thing.switchable) {
      messages.say(world.is(thing, "switchedOn") ? "isOn" : "isOff", values);
    }
  }
  if (isLit(story) || world.isCarried(thing)) {
    describeContents(story, thing);
  }
  return rules.narrator.mark() === mark ? done("nothingSpecial") : done();
}

export const lookingVerbs: Record<string, Verb> = {
  look: {
    passive: true,
    perform(story) {
      describeRoom(story);
      return done();
    },
  },
  examine: {
    object: "sight",
    second: "sight",
    passive: true,
    suits: () => true,
    all: ({ world }, thing) => !thing.scenery && !world.isCarried(thing),
    perform(story, { object, direction = "" }) {
      if (object?.kind === "player") {
        return done("examineSelf");
      }
      return object
        ? examineThing(story, object)
        : examineWay(story, direction);
    },
  },
  read: {
    object: "sight",
    passive: true,
    suits: (_story, thing) => thing.text !== undefined,
    perform: withObject((story, object) => {
      if (!isLit(story)) {
        return refused("tooDarkToRead");
      }
      if (object.text === undefined) {
        return story.stages.instead({ verb: "examine", object });
      }
      story.rules.narrator.say(object.text);
      return done();
    }),
  },
  search: {
    object: "sight",
    suits: (_story, thing) => thing.container === true,
    prepare: (story, { object, preposition }) =>
      !object?.container ||
      isBeside(preposition) ||
      isSeenInto(story.world, object) ||
      story.stages.firstOpen(object),
    perform(story, { object, preposition }) {
      if (!object) {
        return story.stages.instead({ verb: "look" });
      }
      if (
        preposition !== undefined &&
        !isBeside(preposition) &&
        !isHolder(object)
      ) {
        return story.stages.instead({ verb: "examine", object });
      }
      if (object.kind !== "item") {
        return object.kind === "player"
          ? story.stages.instead({ verb: "inventory" })
          : refused("searchPerson");
      }
      if (!isLit(story) && !story.world.isCarried(object)) {
        return refused("dark");
      }
      if (isBeside(preposition)) {
        return done("nothingFound");
      }
      return describeContents(story, object)
        ? done()
        : done(object.container ? "isEmpty" : "nothingFound");
    },
  },
  inventory: {
    passive: true,
    perform(story) {
      const held = story.rules.narrator.isMute
        ? []
        : story.world.contents(player);
      if (held.length === 0) {
        return done("carryingNothing");
      }
      story.messages.say("carrying", { things: listThings(story, held) });
      describeHolders(story, held);
      return done();
    },
  },
  wait: { perform: () => done("waited") },
};
