import type { Features } from "../../game/features.ts";
import type { Answer } from "../../story/actions/reactions.ts";
import { stockVerbs } from "../../story/actions/stock-verbs.ts";
import { isBeside, type Act } from "../../story/actions/verb.ts";
import { directionWords } from "../../story/directions.ts";
import { isCommandName } from "../../story/parser/grammar.ts";
import type { Pattern } from "../../story/parser/patterns.ts";
import { anyVerb, player } from "../../story/schema.ts";
import type { Story } from "../../story/story.ts";
import { wordingOf } from "../../story/wording.ts";
import { inScope } from "../../story/world/sight.ts";
import type { Thing } from "../../story/world/things.ts";

const nonsense = "blorple";

/** These two stand for the orders that no reaction names: one ends a conversation and one does not. */
const idleOrders = ["wait", "look"];

/** What a form of the grammar makes of a verb, whatever its words. */
interface Shape {
  readonly verb: string;
  readonly slots: readonly string[];
  readonly preposition: string | undefined;
  readonly needsReaction: boolean;
}

export interface Attempt {
  readonly act: Act;
  /** The parser reads a line this way only while a reaction answers it. */
  readonly needsReaction: boolean;
}

function shapeOf({ verb, parts, needsReaction }: Pattern): Shape {
  const slots = parts.filter((part) => typeof part === "string");
  const kept = parts.find((part) => typeof part === "object" && part.kept);
  const word = typeof kept === "object" ? kept.phrases[0]?.[0] : undefined;
  // `ask about TEXT` is completed with a person, and `look at ROOM` is `look`.
  const named = verb === "ask" ? ["X", "TEXT"] : slots;
  return {
    verb,
    slots: ["X", "Y", "WAY", "TEXT"].filter((slot) => named.includes(slot)),
    preposition: word && (isBeside(word) ? "under" : "in"),
    needsReaction,
  };
}

/** All that tells one stock verb from another in this shape. */
function stockBehaviour({ verb, slots }: Shape): string | undefined {
  const stock = stockVerbs[verb];
  if (!stock) {
    return undefined;
  }
  const hasObject = slots.includes("X");
  return [
    hasObject && stock.distant === true,
    slots.includes("Y")
      ? stock.use !== undefined
      : hasObject && stock.use === "fixture",
    ((hasObject ? stock.thing : undefined) ?? stock.alone) !== undefined,
  ].join();
}

/** Lists what the grammar lets a player try, with no thought for whether it makes sense. */
export class EveryAct {
  readonly answers: readonly Answer[];
  /** The verbs that take an object. */
  readonly transitive: readonly string[];
  private readonly story: Story;
  private readonly shapes: readonly Shape[];
  private readonly texts: readonly string[];
  private readonly bySight = new Map<string, readonly Attempt[]>();

  constructor({ story, pack }: Features) {
    const { world, reactions } = story;
    this.story = story;
    this.answers = [
      { id: "", reactions: pack.game.reactions },
      ...world.rooms.values(),
      ...world.things.values(),
    ].flatMap((owner) => reactions.of(owner));
    this.texts = [
      ...new Set([nonsense, ...this.answers.flatMap((one) => one.words ?? [])]),
    ];
    this.shapes = this.findShapes();
    this.transitive = [
      ...new Set(
        this.shapes
          .filter((one) => one.slots.includes("X") && !one.needsReaction)
          .map((one) => one.verb),
      ),
    ];
  }

  /** With what is in sight now. */
  here(): readonly Attempt[] {
    const { world } = this.story;
    const things = [...new Set([world.thing(player), ...inScope(this.story)])];
    const sight = [world.room(), ...things].map(({ id }) => id).join();
    let attempts = this.bySight.get(sight);
    if (!attempts) {
      attempts = this.list(things);
      this.bySight.set(sight, attempts);
    }
    return attempts;
  }

  isUnderstood({ act, needsReaction }: Attempt): boolean {
    if (!needsReaction) {
      return true;
    }
    const answer = this.story.reactions.findOwn(act, this.story.world.room());
    return act.words === undefined
      ? answer !== undefined && (!act.second || answer.with !== undefined)
      : answer?.words !== undefined;
  }

  private findShapes(): Shape[] {
    const { lexicon } = this.story;
    const named = new Set(
      this.answers.flatMap((one) => [...one.verb, ...(one.exceptVerbs ?? [])]),
    );
    const shapes = new Map<string, Shape>();
    for (const word of ["", ...lexicon.firstWords()]) {
      for (const pattern of lexicon.patternsFrom(word)) {
        const { verb, needsReaction } = pattern;
        if (needsReaction ? !named.has(verb) : isCommandName(verb)) {
          continue;
        }
        const shape = shapeOf(pattern);
        const kind = named.has(verb) ? verb : (stockBehaviour(shape) ?? verb);
        const key = `${kind} ${shape.slots.join()} ${shape.preposition ?? ""}`;
        if (shapes.get(key)?.needsReaction ?? true) {
          shapes.set(key, shape);
        }
      }
    }
    return [...shapes.values()];
  }

  private list(things: readonly Thing[]): Attempt[] {
    const directions = this.directions();
    const attempts = this.shapes.flatMap((shape) =>
      this.fill(shape, things, directions).map((act) => ({
        act,
        needsReaction: shape.needsReaction,
      })),
    );
    const ordered = new Set([
      ...idleOrders,
      ...this.answers.flatMap((one) => (one.ordered ? one.verb : [])),
    ]);
    const orders = attempts.filter(
      ({ act, needsReaction }) =>
        !needsReaction &&
        act.verb !== "say" &&
        (ordered.has(act.verb) || ordered.has(anyVerb)),
    );
    for (const actor of things.filter(({ kind }) => kind === "person")) {
      for (const { act } of orders) {
        const words = wordingOf(this.story, act);
        attempts.push({ act: { ...act, actor, words }, needsReaction: false });
      }
    }
    return attempts;
  }

  /** One direction stands for those that neither the room, a reaction nor the engine has a use for. */
  private directions(): string[] {
    const { exits, world } = this.story;
    const meaningful = new Set([
      ...exits.written(world.room()).keys(),
      ...this.answers.flatMap((one) => one.direction ?? []),
      ...["in", "out", "up", "down"],
    ]);
    const idle = Object.keys(directionWords).filter(
      (direction) => !meaningful.has(direction),
    );
    return [...meaningful, ...idle.slice(0, 1)];
  }

  private fill(
    { verb, slots, preposition }: Shape,
    things: readonly Thing[],
    directions: readonly string[],
  ): Act[] {
    const choices = <Value>(
      slot: string,
      values: readonly Value[],
    ): readonly (Value | undefined)[] =>
      slots.includes(slot) ? values : [undefined];
    const topics = verb === "ask" || verb === "tell" ? things.slice(1) : [];
    const nameOf = (thing: Thing): string => this.story.names.bare(thing);
    const texts = [...new Set([...this.texts, ...topics.map(nameOf)])];
    return choices("X", things).flatMap((object) =>
      choices("Y", things).flatMap((other) =>
        choices("WAY", directions).flatMap((direction) =>
          choices("TEXT", texts).map((words) => ({
            verb,
            object,
            second: other ?? topics.find((thing) => nameOf(thing) === words),
            preposition,
            direction,
            words,
          })),
        ),
      ),
    );
  }
}
