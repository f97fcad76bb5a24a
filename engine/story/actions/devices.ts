import { listedContents, listThings } from "../describe.ts";
import type { Story } from "../story.ts";
import { isLit } from "../world/sight.ts";
import type { Thing } from "../world/things.ts";
import {
  done,
  isCarried,
  refused,
  withObject,
  type Act,
  type ActResult,
  type Verb,
} from "./verb.ts";

function hasLock({ world }: Story, thing: Thing): boolean {
  return thing.key !== undefined || world.is(thing, "locked");
}

function withKeyInHand({ world }: Story, act: Act): Act {
  return {
    ...act,
    second: act.second ?? (act.object && world.carriedKey(act.object)),
  };
}

function isNotItsKey(_story: Story, { object, second }: Act): boolean {
  return second !== undefined && second.id !== object?.key;
}

function turnKey(
  story: Story,
  object: Thing,
  key: Thing | undefined,
  locked: boolean,
): ActResult {
  if (!hasLock(story, object)) {
    return refused("noLock");
  }
  if (story.world.is(object, "locked") === locked) {
    return refused(locked ? "alreadyLocked" : "notLocked");
  }
  if (key?.id !== object.key || !key) {
    return refused(key ? "wrongKey" : "noKey");
  }
  story.world.set(object, "locked", locked);
  return done(locked ? "locked" : "unlocked");
}

function switchVerb(on: boolean): Verb {
  return {
    suits: ({ world }, thing) =>
      thing.switchable === true && world.is(thing, "switchedOn") !== on,
    isUse: (_story, { object }) =>
      on && !object?.switchable && object?.kind === "item",
    perform: withObject(({ world }, object) => {
      if (!object.switchable) {
        return refused("notSwitchable");
      }
      if (world.is(object, "switchedOn") === on) {
        return refused(on ? "alreadyOn" : "alreadyOff");
      }
      world.set(object, "switchedOn", on);
      return done(on ? "switchedOn" : "switchedOff");
    }),
  };
}

export const deviceVerbs: Record<string, Verb> = {
  open: {
    second: "hand",
    suits: ({ world }, thing) =>
      thing.openable === true && !world.is(thing, "open"),
    suitsSecond: isCarried,
    prepare: (story, act) =>
      !act.object ||
      isNotItsKey(story, act) ||
      story.stages.firstUnlock(act.object),
    isUse: isNotItsKey,
    perform: withObject((story, object, { second }) => {
      const { world } = story;
      if (world.is(object, "open")) {
        return refused("alreadyOpen");
      }
      if (!object.openable) {
        return refused("notOpenable");
      }
      if (world.is(object, "locked")) {
        return second
          ? story.stages.instead({ verb: "unlock", object, second })
          : refused("isLocked");
      }
      const seen = listedContents(story, object);
      world.set(object, "open", true);
      const found = listedContents(story, object).filter(
        (thing) => !seen.includes(thing),
      );
      const shows =
        found.length > 0 && (isLit(story) || world.isCarried(object));
      return shows
        ? done("openedRevealing", { things: listThings(story, found) })
        : done("opened");
    }),
  },
  close: {
    suits: ({ world }, thing) =>
      thing.openable === true && world.is(thing, "open"),
    perform: withObject(({ world }, object) => {
      if (!object.openable) {
        return refused("notOpenable");
      }
      if (!world.is(object, "open")) {
        return refused("alreadyClosed");
      }
      world.set(object, "open", false);
      return done("closed");
    }),
  },
  unlock: {
    second: "hand",
    suits: ({ world }, thing) => world.is(thing, "locked"),
    suitsSecond: isCarried,
    complete: withKeyInHand,
    isUse: isNotItsKey,
    perform: withObject((story, object, { second }) =>
      turnKey(story, object, second, false),
    ),
  },
  lock: {
    second: "hand",
    suits: ({ world }, thing) =>
      !world.is(thing, "locked") && world.carriedKey(thing) !== undefined,
    suitsSecond: isCarried,
    complete: withKeyInHand,
    prepare: ({ world, stages }, { object, second }) =>
      !object?.openable ||
      !second ||
      second.id !== object.key ||
      (stages.first(
        "firstTaking",
        { verb: "take", object: second },
        () => !world.holdersOf(second.id).includes(object),
      ) &&
        stages.first(
          "firstClosing",
          { verb: "close", object },
          () => !world.is(object, "open"),
        )),
    perform: withObject((story, object, { second }) =>
      turnKey(story, object, second, true),
    ),
  },
  switchOn: switchVerb(true),
  switchOff: switchVerb(false),
};
