import type { Story } from "../story.ts";
import { isInScope } from "../world/sight.ts";
import { isHolder, isPortable, type Thing } from "../world/things.ts";
import { isCarried, refused, withObject, type Act, type Verb } from "./verb.ts";

function hasKey(thing: Thing): boolean {
  return thing.key !== undefined;
}

function obviousUse(story: Story, object: Thing): Act | undefined {
  const { world } = story;
  const verbs: [applies: boolean | undefined, verb: string][] = [
    [object.kind === "person", "talk"],
    [
      object.switchable,
      world.is(object, "switchedOn") ? "switchOff" : "switchOn",
    ],
    [object.text !== undefined, "read"],
    [object.enterable, "enter"],
    [world.is(object, "locked"), "unlock"],
    [object.openable, world.is(object, "open") ? "close" : "open"],
    [object.wearable, world.is(object, "worn") ? "takeOff" : "wear"],
    [object.edible, "eat"],
  ];
  const verb = verbs.find(([applies]) => applies)?.[1];
  if (verb !== undefined) {
    return { verb, object };
  }
  const lock = world
    .nearby(hasKey)
    .find(
      (thing) =>
        thing.key === object.id &&
        world.is(thing, "locked") &&
        isInScope(story, thing),
    );
  return lock && { verb: "unlock", object: lock, second: object };
}

function obviousUseOn(
  { world }: Story,
  tool: Thing,
  target: Thing,
): Act | undefined {
  if (!isPortable(tool)) {
    return undefined;
  }
  if (
    target.key === tool.id
      ? world.is(target, "locked") || !isHolder(target)
      : world.is(target, "locked")
  ) {
    return { verb: "unlock", object: target, second: tool };
  }
  if (target.kind === "person") {
    return { verb: "give", object: tool, second: target };
  }
  return isHolder(target)
    ? { verb: "put", object: tool, second: target }
    : undefined;
}

export const use: Verb = {
  suits: isCarried,
  // Either of the two may be the tool, so one in hand is enough.
  prepare({ world, stages }, { object, second }) {
    const tools = object && second ? [object, second].filter(isPortable) : [];
    const [tool] = tools;
    return (
      !tool ||
      tools.some((thing) => world.isCarried(thing)) ||
      stages.firstTake(tool)
    );
  },
  perform: withObject((story, object, { second }) => {
    const alone = !second || second.kind === "player";
    const keyFirst =
      second && object.key === second.id
        ? obviousUseOn(story, second, object)
        : undefined;
    const act = alone
      ? obviousUse(story, object)
      : (keyFirst ??
        obviousUseOn(story, object, second) ??
        obviousUseOn(story, second, object));
    return act
      ? story.stages.instead(act)
      : refused(alone ? "noUse" : "noUseTogether");
  }),
};
