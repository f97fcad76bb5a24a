import type { Story } from "../story.ts";
import { moveThing } from "../world/movement.ts";
import { isPortable, type Thing } from "../world/things.ts";
import { firstTakeOff, isInHand } from "./handling.ts";
import {
  done,
  isCarried,
  isPerson,
  refused,
  withObject,
  type Act,
  type ActResult,
  type Verb,
} from "./verb.ts";

/** Hands the act to the `ask` reactions, if one of them has something to say. */
function askInstead(
  { reactions, world, stages }: Story,
  act: Act,
): ActResult | undefined {
  const asking = { ...act, verb: "ask" };
  return reactions.findOwn(asking, world.room()) && stages.instead(asking);
}

function noAnswer(listener: Thing): ActResult {
  return listener.kind === "person" ? done("noAnswer") : refused("notAPerson");
}

const speech = {
  object: "sight",
  second: "sight",
  suits: isPerson,
  passive: true,
} as const;

export const talkingVerbs: Record<string, Verb> = {
  talk: {
    ...speech,
    perform: withObject(({ conversation, rules }, object) => {
      if (object.kind !== "person") {
        return refused("notAPerson");
      }
      const spoke = conversation.begin(object);
      rules.emit({ name: `talk:${object.id}` });
      return spoke ? done() : done("nothingToSay");
    }),
  },
  ask: { ...speech, perform: withObject((_story, object) => noAnswer(object)) },
  tell: {
    ...speech,
    perform: withObject(
      (story, object, act) => askInstead(story, act) ?? noAnswer(object),
    ),
  },
  say: {
    ...speech,
    perform: (story, act) =>
      act.object
        ? (askInstead(story, act) ?? noAnswer(act.object))
        : done("said"),
  },
  bye: {
    object: "sight",
    perform: () => done("farewell"),
  },
  show: {
    object: "sight",
    second: "sight",
    passive: true,
    suits: isCarried,
    suitsSecond: isPerson,
    perform: withObject((story, object, { second }) => {
      if (second?.kind !== "person") {
        return refused("nothingHappens");
      }
      const words = story.names.bare(object);
      return (
        askInstead(story, {
          verb: "ask",
          object: second,
          second: object,
          words,
        }) ?? done("shown")
      );
    }),
  },
  give: {
    object: "hand",
    suits: isCarried,
    all: isInHand,
    suitsSecond: isPerson,
    prepare: firstTakeOff,
    isUse: () => true,
    perform: withObject((story, object, act) => {
      const { second } = act;
      if (second?.kind !== "person") {
        return refused(
          second?.kind === "item" ? "giveToThing" : "notToYourself",
        );
      }
      if (!isPortable(object)) {
        return refused("notHeld");
      }
      // A gift that no rule wants is declined, so that nothing needed is lost by a guess.
      if (
        !story.host.isGiftWanted(object, second) &&
        !story.reactions.find(act, story.world.room(), true)
      ) {
        return refused("giftDeclined");
      }
      moveThing(story, object, second.id);
      return done("given");
    }),
  },
};
