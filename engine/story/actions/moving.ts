import { arrive } from "../describe.ts";
import { player } from "../schema.ts";
import type { Story } from "../story.ts";
import { doorOf, type Way } from "../world/exits.ts";
import { movePlayer } from "../world/movement.ts";
import { isInScope } from "../world/sight.ts";
import type { Thing } from "../world/things.ts";
import { done, refused, type ActResult, type Test, type Verb } from "./verb.ts";

function wayOut({ exits, world }: Story, direction = ""): Way | undefined {
  return exits.way(world.room(), direction);
}

/** The exit called `in`, or else the room's only door. */
function wayIn(story: Story): Way | undefined {
  const doors = story.exits
    .listed(story.world.room())
    .filter((way) => doorOf(story.world, way));
  return wayOut(story, "in") ?? (doors.length === 1 ? doors[0] : undefined);
}

function wayThrough({ exits, world }: Story, door: Thing): Way | undefined {
  return exits.all(world.room()).find((way) => way.exit.door === door.id);
}

function goBy({ stages }: Story, { direction }: Way): ActResult {
  return stages.instead({ verb: "go", direction });
}

/** Leaves seats and hiding places, from the inside out, until the player is on foot or in `last`. */
function firstLeave(
  { world, stages }: Story,
  last: (holder: Thing) => boolean,
): boolean {
  for (const object of world.holdersOf(player)) {
    if (last(object)) {
      break;
    }
    if (
      !stages.first(
        "firstLeaving",
        { verb: "exit", object },
        () => world.holderOf(player) !== object,
      )
    ) {
      return false;
    }
  }
  return true;
}

function pass(story: Story, { exit }: Way): ActResult {
  const { world, rules } = story;
  const from = world.room();
  rules.narrator.say(exit.say);
  rules.run(exit.do);
  if (
    exit.to === undefined ||
    world.room() !== from ||
    rules.endings.isOver()
  ) {
    return done();
  }
  movePlayer(
    story,
    exit.to,
    world.holdersOf(player).findLast((holder) => holder.vehicle),
  );
  if (exit.to === from.id) {
    arrive(story, "");
  }
  return done();
}

function leaveRoom(story: Story): ActResult {
  const ways = story.exits.listed(story.world.room());
  const way = wayOut(story, "out") ?? (ways.length === 1 ? ways[0] : undefined);
  if (way) {
    return goBy(story, way);
  }
  const labels = ways.map(({ direction }) =>
    story.lexicon.directionLabel(direction),
  );
  return ways.length > 0
    ? refused("whichWay", { exits: story.names.list(labels, "listOr") })
    : refused("noExits");
}

const canEnter: Test = ({ world }, thing) =>
  thing.enterable === true && world.holderOf(player) !== thing;

function isEnterable(thing: Thing): boolean {
  return thing.enterable === true;
}

function onlySeat(story: Story): Thing | undefined {
  const seats = story.world
    .nearby(isEnterable)
    .filter((thing) => canEnter(story, thing) && isInScope(story, thing));
  return seats.length === 1 ? seats[0] : undefined;
}

function isEntered(story: Story, object: Thing): boolean {
  return (
    object.enterable === true ||
    story.reactions.findOwn({ verb: "enter", object }, story.world.room()) !==
      undefined
  );
}

export const movingVerbs: Record<string, Verb> = {
  go: {
    prepare(story, { direction }) {
      const way = wayOut(story, direction);
      if (!way?.passable) {
        return true;
      }
      const door = doorOf(story.world, way);
      // A door that is locked for good is left to the reactions, and to the refusal below.
      const opens =
        door &&
        (!story.world.is(door, "locked") || story.world.carriedKey(door));
      return (
        firstLeave(story, (holder) => holder.vehicle === true) &&
        (!opens || story.stages.firstOpen(door))
      );
    },
    perform(story, { direction }) {
      const { world, stages } = story;
      const way = wayOut(story, direction);
      if (!way) {
        const seated = world.holderOf(player) !== undefined;
        if (
          direction === "out" ||
          (seated && (direction === "up" || direction === "down"))
        ) {
          return stages.instead({ verb: "exit" });
        }
        return direction === "in" && (onlySeat(story) ?? wayIn(story))
          ? stages.instead({ verb: "enter" })
          : refused("noExit");
      }
      if (!way.passable) {
        story.rules.narrator.say(way.exit.blocked);
        return refused();
      }
      const door = doorOf(world, way);
      return door && world.isShut(door)
        ? refused("isLocked", { object: story.names.the(door) })
        : pass(story, way);
    },
  },
  back: {
    perform(story) {
      const room = story.cameFrom.get();
      const ways = story.exits
        .all(story.world.room())
        .filter((one) => one.to === room);
      const way = ways.find((one) => one.passable) ?? ways[0];
      return way
        ? goBy(story, way)
        : refused(room === "" ? "nowhereBack" : "noWayBack");
    },
  },
  enter: {
    suits: (story, thing) =>
      canEnter(story, thing) || wayThrough(story, thing) !== undefined,
    complete: (story, act) =>
      act.object || wayOut(story, "in")
        ? act
        : { ...act, object: onlySeat(story) },
    prepare(story, { object }) {
      if (
        !object ||
        !canEnter(story, object) ||
        story.world.isCarried(object)
      ) {
        return true;
      }
      const around = [object, ...story.world.holdersOf(object.id)];
      return (
        firstLeave(story, (holder) => around.includes(holder)) &&
        story.stages.firstOpen(object)
      );
    },
    perform(story, { object }) {
      const { world, names } = story;
      const way = object ? wayThrough(story, object) : wayIn(story);
      if (way) {
        return goBy(story, way);
      }
      if (!object?.enterable) {
        return refused(object ? "notEnterable" : "nothingToEnter");
      }
      if (world.holdersOf(object.id).some((holder) => holder.kind !== "item")) {
        return refused("enterHeld");
      }
      const where = names.within(object);
      if (world.holderOf(player) === object) {
        return refused("alreadyEntered", { where });
      }
      world.place(world.thing(player), object.id);
      return done("entered", { where });
    },
  },
  exit: {
    suits: ({ world }, thing) => world.holdersOf(player).includes(thing),
    complete: ({ world }, act) => ({
      ...act,
      object: act.object ?? world.holderOf(player),
    }),
    prepare: (story, { object }) =>
      !object ||
      !story.world.holdersOf(player).includes(object) ||
      (firstLeave(story, (holder) => holder === object) &&
        story.stages.firstOpen(object)),
    perform(story, { object }) {
      const { world, names } = story;
      if (!object) {
        return leaveRoom(story);
      }
      if (world.holderOf(player) !== object) {
        const way = wayThrough(story, object);
        return way
          ? goBy(story, way)
          : refused("notInside", { where: names.within(object) });
      }
      world.place(
        world.thing(player),
        (world.holderOf(object.id) ?? world.room()).id,
      );
      return done(object.supporter && !object.vehicle ? "gotOff" : "gotOut");
    },
  },
  stand: {
    perform: ({ world, stages }) =>
      world.holderOf(player)
        ? stages.instead({ verb: "exit" })
        : refused("alreadyStanding"),
  },
  sit: {
    suits: (story, thing) => canEnter(story, thing) && thing.supporter === true,
    complete: (story, act) => ({
      ...act,
      object: act.object ?? onlySeat(story),
    }),
    perform(story, { object }) {
      if (!object) {
        return done("satDown");
      }
      return isEntered(story, object)
        ? story.stages.instead({ verb: "enter", object })
        : refused("cannotSit");
    },
  },
  climb: {
    perform(story, { object }) {
      if (object) {
        const passes = isEntered(story, object) || wayThrough(story, object);
        return passes
          ? story.stages.instead({ verb: "enter", object })
          : refused("cannotClimb");
      }
      const way = wayOut(story, "up") ?? wayOut(story, "down");
      return way ? goBy(story, way) : refused("nothingToClimb");
    },
  },
};
