import type { Catalogue } from "../../rules/catalogue.ts";
import type { Values } from "../../rules/template.ts";
import type { StoryMessage } from "../messages.ts";
import type { Story } from "../story.ts";
import { traceExit, traceReactions } from "../trace.ts";
import { barriers } from "../world/sight.ts";
import { isPortable, type Thing } from "../world/things.ts";
import { stockMessages } from "./stock.ts";
import { verbOf } from "./table.ts";
import type { Act, Nearness, ActResult, Verb } from "./verb.ts";

/**
 * The stages that every action passes through: reach, implicit steps, the
 * author's reactions, the built-in action, after-reactions.
 */
export class Stages {
  private readonly stockAnswers: Catalogue<string>;
  private sequel: ActResult["sequel"];

  constructor(private readonly story: Story) {
    this.stockAnswers = story.rules.catalogue(stockMessages);
  }

  /** Runs the player's act, and returns its sequel if it has one. */
  begin(act: Act): ActResult["sequel"] {
    if (!verbOf(act.verb).passive) {
      this.story.conversation.end();
    }
    this.run(act);
    const { sequel } = this;
    this.sequel = undefined;
    return sequel;
  }

  /** Returns whether the built-in action was done. */
  run(act: Act, implicit = false): boolean {
    const { story } = this;
    if (act.actor) {
      this.order(act, act.actor);
      return false;
    }
    const complete = verbOf(act.verb).complete?.(story, act) ?? act;
    const stages = (): boolean => this.pass(complete, implicit);
    return act.verb === "give" ? story.handOver(stages) : stages();
  }

  /** Does another action in this one's place, with that action's reactions. */
  instead(act: Act): ActResult {
    return { done: this.run(act) };
  }

  /**
   * Takes an obvious step unasked, unless it is `achieved` already. It has its
   * own reactions, so only the result tells whether the action can go on.
   */
  first(message: StoryMessage, act: Act, achieved: () => boolean): boolean {
    if (achieved()) {
      return true;
    }
    const { messages, rules, world } = this.story;
    const room = world.room();
    messages.say(message, this.valuesOf(act), "note");
    this.run(act, true);
    return achieved() && world.room() === room && !rules.endings.isOver();
  }

  /** Unlocks a thing if its key is carried. */
  firstUnlock(object: Thing): boolean {
    const { world } = this.story;
    const second = world.carriedKey(object);
    return (
      !second ||
      this.first(
        "firstUnlocking",
        { verb: "unlock", object, second },
        () => !world.is(object, "locked"),
      )
    );
  }

  firstOpen(object: Thing): boolean {
    const isOpen = (): boolean => !this.story.world.isShut(object);
    return (
      isOpen() ||
      (this.firstUnlock(object) &&
        this.first("firstOpening", { verb: "open", object }, isOpen))
    );
  }

  valuesOf({ object, second, words }: Act): Values {
    const { names, rules } = this.story;
    return rules.narrator.isMute
      ? {}
      : {
          object: object && names.the(object),
          second: second && names.the(second),
          words,
        };
  }

  private pass(act: Act, implicit: boolean): boolean {
    const { story } = this;
    const { reactions } = story;
    const verb = verbOf(act.verb);
    const room = story.world.room();
    const ready =
      this.reach(act.object, verb.object) &&
      this.reach(act.second, this.nearnessOfSecond(act, verb)) &&
      (verb.prepare?.(story, act) ?? true);
    if (!ready) {
      return false;
    }
    const reaction =
      reactions.find(act, room) ??
      (verb.isUse?.(story, act)
        ? reactions.findOwn({ ...act, verb: "use" }, room)
        : undefined);
    story.trace?.push(...traceReactions(story, act, reaction, false));
    if (reaction) {
      reactions.run(reaction);
      return false;
    }
    if (act.verb === "go") {
      story.trace?.push(...traceExit(story, act.direction ?? ""));
    }
    const result = verb.perform(story, act);
    this.sequel ??= result.sequel;
    const after = result.done ? reactions.find(act, room, true) : undefined;
    if (result.done) {
      story.trace?.push(...traceReactions(story, act, after, true));
    }
    if (result.message && !after?.quiet && !(implicit && result.done)) {
      story.messages.say(result.message, {
        ...this.valuesOf(act),
        ...result.values,
      });
    } else if (result.answer && !after?.quiet) {
      this.stockAnswers.say(result.answer, this.valuesOf(act));
    }
    if (after && !story.rules.endings.isOver()) {
      reactions.run(after);
    }
    return result.done;
  }

  /** A tool that is of no use here is left where it is. */
  private nearnessOfSecond({ object, second }: Act, verb: Verb): Nearness {
    const isUseless =
      verb.second === "hand" &&
      object !== undefined &&
      second !== undefined &&
      object.key !== second.id &&
      !this.story.reactions.pairs(object, second);
    return isUseless ? "sight" : (verb.second ?? "touch");
  }

  private reach(
    thing: Thing | undefined,
    nearness: Nearness = "touch",
  ): boolean {
    const { world, names, messages } = this.story;
    if (!thing || thing.kind === "player" || nearness === "sight") {
      return true;
    }
    for (const barrier of barriers(world, thing)) {
      if (world.is(barrier, "locked") && !world.carriedKey(barrier)) {
        messages.say("outOfReach", {
          object: names.the(thing),
          holder: names.the(barrier),
        });
        return false;
      }
      if (!this.firstOpen(barrier)) {
        return false;
      }
    }
    return nearness === "touch" || this.firstTake(thing);
  }

  /** What cannot be picked up is left to the reactions and the verb to refuse. */
  firstTake(object: Thing): boolean {
    const { world } = this.story;
    return (
      !isPortable(object) ||
      this.first("firstTaking", { verb: "take", object }, () =>
        world.isCarried(object),
      )
    );
  }

  private order(act: Act, person: Thing): void {
    const { reactions, world, messages, names } = this.story;
    const spoken = { verb: "say", object: person, words: act.words };
    const reaction =
      reactions.findOrder(act, person) ?? reactions.find(spoken, world.room());
    this.story.trace?.push(...traceReactions(this.story, act, reaction, false));
    if (reaction) {
      reactions.run(reaction);
    } else {
      messages.say("orderRefused", { person: names.the(person) });
    }
  }
}
