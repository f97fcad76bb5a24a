import type { Values } from "../../rules/template.ts";
import type { Action } from "../command.ts";
import type { StoryMessage } from "../messages.ts";
import type { Story } from "../story.ts";
import type { Thing } from "../world/things.ts";

/** An action whose nouns have been resolved. */
export interface Act extends Omit<Action, "object" | "second" | "actor"> {
  readonly object?: Thing;
  readonly second?: Thing;
  readonly actor?: Thing;
}

export interface ActResult {
  /** The built-in action succeeded, so after-reactions run. */
  readonly done: boolean;
  /** The stock sentence. It can name `{object}` and `{second}` besides its `values`. */
  readonly message?: StoryMessage;
  readonly values?: Values;
  /** In place of `message`, the key of a sentence in `stock-verbs.ts`. */
  readonly answer?: string;
  /** The rest of an action that takes several turns. It yields where one passes. */
  readonly sequel?: Iterator<undefined>;
}

/** How near the player must come to an object: see it, touch it, or pick it up if it can be. */
export type Nearness = "sight" | "touch" | "hand";

export type Test = (story: Story, thing: Thing) => boolean;

/** What an action does. Its words are in `parser/grammar.ts`. */
export interface Verb {
  /** Both are `touch` if left out. */
  readonly object?: Nearness;
  readonly second?: Nearness;
  /** The objects with which it makes sense: preferred by the parser, and offered in menus. */
  readonly suits?: Test;
  readonly suitsSecond?: Test;
  /** What `all` stands for, if not everything that suits. */
  readonly all?: Test;
  /** It leaves a conversation open. */
  readonly passive?: boolean;
  /** Fills in what the player left unsaid. */
  complete?(story: Story, act: Act): Act;
  /** Takes implicit steps, and returns whether they succeeded. */
  prepare?(story: Story, act: Act): boolean;
  /** The built-in action has nothing to offer here, so an author's `use` reaction answers instead. */
  isUse?(story: Story, act: Act): boolean;
  perform(story: Story, act: Act): ActResult;
}

export function done(message?: StoryMessage, values?: Values): ActResult {
  return { done: true, message, values };
}

export function refused(message?: StoryMessage, values?: Values): ActResult {
  return { done: false, message, values };
}

/** For a verb that needs an object other than the player. */
export function withObject(
  perform: (story: Story, object: Thing, act: Act) => ActResult,
): Verb["perform"] {
  return (story, act) => {
    if (act.object?.kind === "player") {
      return refused("notToYourself");
    }
    return act.object
      ? perform(story, act.object, act)
      : refused("notToAnExit");
  };
}

/** `under`, `behind` and the like, which name no place that the world model has. */
export function isBeside(preposition = "in"): boolean {
  return !/^(in|on)/u.test(preposition);
}

export const isPerson: Test = (_story, thing) => thing.kind === "person";
export const isCarried: Test = ({ world }, thing) => world.isCarried(thing);
