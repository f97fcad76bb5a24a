import { player } from "../schema.ts";
import type { Story } from "../story.ts";
import { moveThing } from "../world/movement.ts";
import { isInScope } from "../world/sight.ts";
import { isHolder, isPortable, type Thing } from "../world/things.ts";
import { offStage } from "../world/world.ts";
import {
  done,
  isBeside,
  isCarried,
  refused,
  withObject,
  type Act,
  type Test,
  type Verb,
} from "./verb.ts";

function ownerOf({ world }: Story, thing: Thing): Thing | undefined {
  return world.holdersOf(thing.id).find((holder) => holder.kind === "person");
}

const canBeTaken: Test = (story, thing) =>
  isPortable(thing) && !story.world.isHeld(thing) && !ownerOf(story, thing);

export const isInHand: Test = ({ world }, thing) =>
  world.isHeld(thing) && !world.is(thing, "worn");

export function firstTakeOff(
  { world, stages }: Story,
  { object }: Act,
): boolean {
  return (
    !object ||
    !world.isHeld(object) ||
    stages.first(
      "firstTakingOff",
      { verb: "takeOff", object },
      () => !world.is(object, "worn"),
    )
  );
}

/** What is dropped in a boat stays in the boat; from a chair it falls to the floor. */
function ground({ world }: Story): string {
  return (
    world
      .holdersOf(player)
      .find((holder) => holder.container === true || holder.vehicle) ??
    world.room()
  ).id;
}

/** Each thing is taken and put down, a turn for each as if typed, so that no guard of the author's is passed by. */
function* emptying(
  story: Story,
  holder: Thing,
  act: Act,
): Generator<undefined, boolean> {
  const { world, stages, messages } = story;
  const { second } = act;
  const contents = isHolder(holder)
    ? world.contents(holder.id).filter(isPortable)
    : [];
  const isAtHand = (thing: Thing | undefined): boolean =>
    !thing || thing.kind === "player" || isInScope(story, thing);
  for (const object of contents) {
    yield;
    if (!isAtHand(object) || !stages.firstTake(object)) {
      return false;
    }
    yield;
    const placing = { verb: second ? "put" : "drop", object, second };
    if (![object, second].every(isAtHand) || !stages.run(placing, true)) {
      return false;
    }
  }
  messages.say(
    contents.length > 0 ? "emptied" : "nothingToEmpty",
    stages.valuesOf(act),
  );
  return contents.length > 0;
}

export const handlingVerbs: Record<string, Verb> = {
  take: {
    suits: (story, thing) =>
      canBeTaken(story, thing) && !story.world.isCarried(thing),
    all: (story, thing) => canBeTaken(story, thing) && !thing.enterable,
    prepare: ({ world, stages }, { object }) =>
      !object ||
      !isPortable(object) ||
      stages.first(
        "firstLeaving",
        { verb: "exit", object },
        () => !world.holdersOf(player).includes(object),
      ),
    perform: withObject((story, object) => {
      const owner = ownerOf(story, object);
      if (object.kind === "person") {
        return refused("takePerson");
      }
      if (story.world.isHeld(object)) {
        return refused("alreadyHeld");
      }
      if (owner) {
        return refused("belongsTo", { holder: story.names.the(owner) });
      }
      if (!isPortable(object)) {
        return refused("fixed");
      }
      moveThing(story, object, player);
      return done("taken");
    }),
  },
  drop: {
    suits: isCarried,
    all: isInHand,
    prepare: firstTakeOff,
    perform: withObject((story, object) => {
      if (!story.world.isCarried(object)) {
        return refused("notHeld");
      }
      if (!isPortable(object)) {
        return refused("fixed");
      }
      moveThing(story, object, ground(story));
      return done("dropped");
    }),
  },
  put: {
    suits: isCarried,
    all: isInHand,
    suitsSecond: (_story, thing) => isHolder(thing),
    prepare(story, act) {
      const { object, second } = act;
      if (
        !object ||
        !second ||
        object === second ||
        story.world.isAt(object, second.id)
      ) {
        return true;
      }
      const opens =
        isHolder(second) && !isBeside(act.preposition) && isPortable(object);
      return (
        story.stages.firstTake(object) &&
        firstTakeOff(story, act) &&
        (!opens || story.stages.firstOpen(second))
      );
    },
    isUse: (_story, { second }) => second !== undefined && !isHolder(second),
    perform: withObject((story, object, act) => {
      const { world, names } = story;
      const { second } = act;
      if (!second || isBeside(act.preposition)) {
        return refused("cannotPutThere");
      }
      if (second.kind !== "item") {
        return story.stages.instead(
          second.kind === "player"
            ? { verb: "wear", object }
            : { verb: "give", object, second },
        );
      }
      if (second === object || world.holdersOf(second.id).includes(object)) {
        return refused("insideItself");
      }
      if (world.isAt(object, second.id)) {
        return refused("alreadyThere");
      }
      if (!isPortable(object)) {
        return refused(object.kind === "person" ? "takePerson" : "fixed");
      }
      if (!isHolder(second)) {
        return refused("cannotHold");
      }
      const where = names.within(second);
      if (world.isFull(second)) {
        return refused("noRoom", { where });
      }
      moveThing(story, object, second.id);
      return done("put", { where });
    }),
  },
  empty: {
    suits: ({ world }, thing) =>
      thing.container === true &&
      !world.isShut(thing) &&
      world.contents(thing.id).some(isPortable),
    prepare: ({ stages }, { object }) =>
      !object?.container || stages.firstOpen(object),
    isUse: (_story, { second }) => second !== undefined,
    perform: withObject((story, object, act) => {
      const sequel = emptying(story, object, act);
      if (!story.reactions.find(act, story.world.room(), true)) {
        return { done: false, sequel };
      }
      // An after-reaction belongs to the turn of its action, so here it all takes one.
      let step = sequel.next();
      while (!step.done) {
        step = sequel.next();
      }
      return { done: step.value };
    }),
  },
  wear: {
    suits: ({ world }, thing) =>
      thing.wearable === true && !world.is(thing, "worn"),
    prepare: ({ stages }, { object }) =>
      !object?.wearable || stages.firstTake(object),
    perform: withObject((story, object) => {
      if (!object.wearable || !story.world.isCarried(object)) {
        return refused("notWearable");
      }
      if (story.world.is(object, "worn")) {
        return refused("alreadyWorn");
      }
      moveThing(story, object, player);
      story.world.set(object, "worn", true);
      return done("worn");
    }),
  },
  takeOff: {
    suits: ({ world }, thing) => world.isHeld(thing) && world.is(thing, "worn"),
    perform: withObject(({ world }, object) => {
      if (!world.isHeld(object) || !world.is(object, "worn")) {
        return refused("notWorn");
      }
      world.set(object, "worn", false);
      return done("takenOff");
    }),
  },
  eat: {
    suits: (_story, thing) => thing.edible === true,
    prepare: ({ stages }, { object }) =>
      !object?.edible || stages.firstTake(object),
    perform: withObject((story, object) => {
      if (!object.edible) {
        return refused("notEdible");
      }
      moveThing(story, object, offStage);
      return done("eaten");
    }),
  },
};
