import { ruleKeys } from "../../rules/hash.ts";
import type { Table } from "../../rules/state.ts";
import { mentions, spells } from "../parser/topics.ts";
import { anyVerb, type Reaction, type Room } from "../schema.ts";
import type { Story } from "../story.ts";
import { isInScope } from "../world/sight.ts";
import { answersTo, type Thing } from "../world/things.ts";
import { toolVerbs } from "./tools.ts";
import type { Act } from "./verb.ts";

/** A reaction with its verbs and directions turned into ids. */
export interface Answer extends Reaction {
  readonly key: string;
  /** The id of what it sits on; "" for the game. */
  readonly owner: string;
}

interface Owner {
  readonly id: string;
  readonly reactions?: readonly Reaction[];
}

function isOneOf(
  thing: Thing | undefined,
  names: readonly string[] | undefined,
): boolean {
  return (
    names === undefined ||
    (thing !== undefined && names.some((name) => answersTo(thing, name)))
  );
}

export function answersVerb(
  { verb: verbs, exceptVerbs }: Answer,
  verb: string,
): boolean {
  return (
    verbs.includes(verb) ||
    (verbs.includes(anyVerb) && !exceptVerbs?.includes(verb))
  );
}

function hasReactions(thing: Thing): boolean {
  return thing.reactions !== undefined;
}

function fitsOther(
  answer: Answer,
  verb: string,
  other: Thing | undefined,
): boolean {
  const onlyAlone =
    answer.with === undefined && verb === "use" && answer.verb.includes("use");
  return onlyAlone ? other === undefined : isOneOf(other, answer.with);
}

/** What follows the taking of a stick does not follow `take hat with stick`. */
function isAboutItself(answer: Answer, { verb, second }: Act): boolean {
  return (
    answer.after === true &&
    answer.with === undefined &&
    second !== undefined &&
    (toolVerbs.get(verb)?.(second) ?? false)
  );
}

/** For a reaction that sits on neither object. */
function fitsBoth(answer: Answer, { verb, object, second }: Act): boolean {
  const fits = (first?: Thing, other?: Thing): boolean =>
    isOneOf(first, answer.item) && fitsOther(answer, verb, other);
  return (
    fits(object, second) ||
    (verb === "use" && second !== undefined && fits(second, object))
  );
}

/** Finds and runs the authors' answers to actions. */
export class Reactions {
  /** How many have had something to say, so that a walk can tell when one has. */
  count = 0;
  private readonly game: Owner;
  private readonly byOwner = new Map<Owner, readonly Answer[]>();
  private readonly spent: Table<boolean>;

  constructor(
    private readonly story: Story,
    gameReactions: readonly Reaction[],
  ) {
    this.game = { id: "", reactions: gameReactions };
    this.spent = story.rules.state.marks("reacted");
  }

  /** The first that matches, in the order room, first object, second object, game. */
  find(act: Act, room: Room, after = false): Answer | undefined {
    return this.story.lexicon.isAnswered(act.verb) ||
      this.story.lexicon.isAnswered(anyVerb)
      ? this.search(act, room, (answer) => (answer.after ?? false) === after)
      : undefined;
  }

  /** Like `find`, but only one that names the verb. */
  findOwn(act: Act, room: Room): Answer | undefined {
    return this.story.lexicon.isAnswered(act.verb)
      ? this.search(
          act,
          room,
          (answer) => !answer.after && answer.verb.includes(act.verb),
        )
      : undefined;
  }

  findOrder(act: Act, person: Thing): Answer | undefined {
    return this.of(person).find(
      (answer) =>
        answer.ordered && fitsBoth(answer, act) && this.applies(answer, act),
    );
  }

  /** The room's `any`, for an action whose noun the darkness hides. */
  findInDark(verb: string, room: Room): Answer | undefined {
    return this.of(room).find(
      (answer) =>
        answer.verb.includes(anyVerb) &&
        !answer.after &&
        fitsBoth(answer, { verb }) &&
        this.applies(answer, { verb }),
    );
  }

  /** Whether it would answer, were it the only one. */
  wouldMatch(answer: Answer, act: Act, room: Room): boolean {
    return this.search(act, room, (one) => one === answer) !== undefined;
  }

  /** Those of a room, and then the game's. */
  around(room: Room): Answer[] {
    return [...this.of(room), ...this.of(this.game)];
  }

  /** The reactions that may concern a thing here, whatever their conditions. */
  concerning(thing: Thing): Answer[] {
    const general = this.around(this.story.world.room());
    return [
      ...this.of(thing),
      ...general.filter((answer) => answer.item && isOneOf(thing, answer.item)),
    ];
  }

  /** Whether some reaction here is about the two together, whatever its verb and conditions. */
  pairs(object: Thing, second: Thing): boolean {
    const names = ({ with: others, item }: Answer): boolean =>
      [others, item].some((ids) => ids && isOneOf(second, ids));
    return (
      second.reactions !== undefined ||
      [...this.of(object), ...this.around(this.story.world.room())].some(names)
    );
  }

  isAvailable(answer: Answer): boolean {
    return (
      !(answer.once && this.spent.get(answer.key)) &&
      this.story.rules.permits(answer.when)
    );
  }

  run(answer: Answer): void {
    const { rules } = this.story;
    const mark = rules.narrator.mark();
    const succeeded = rules.attempt(() => {
      if (answer.once) {
        this.spent.set(answer.key, true);
      }
      rules.narrator.say(answer.say);
      rules.run(answer.do);
    });
    this.count += Number(rules.narrator.mark() > mark);
    if (!succeeded) {
      this.story.takeBearings();
    }
  }

  private search(
    act: Act,
    room: Room,
    wanted: (answer: Answer) => boolean,
  ): Answer | undefined {
    const { verb, object, second } = act;
    const on = (
      owner: Owner | undefined,
      fits: (answer: Answer) => boolean,
    ): Answer | undefined =>
      owner?.reactions &&
      this.of(owner).find(
        (answer) =>
          !answer.ordered &&
          wanted(answer) &&
          fits(answer) &&
          this.applies(answer, act),
      );
    const overheard = (): Answer | undefined => {
      // A password or combination needs no addressee: anything in sight may hear it.
      for (const thing of act.words !== undefined && !object
        ? this.story.world.nearby(hasReactions)
        : []) {
        const answer = on(
          thing,
          (one) =>
            one.verb.includes(verb) &&
            one.with === undefined &&
            this.fitsWords(one, act) &&
            isInScope(this.story, thing),
        );
        if (answer) {
          return answer;
        }
      }
      return undefined;
    };
    return (
      on(room, (answer) => fitsBoth(answer, act)) ??
      on(object, (answer) => fitsOther(answer, verb, second)) ??
      // The thing that a question is about is not acted on.
      on(
        act.words === undefined ? second : undefined,
        (answer) =>
          fitsOther(answer, verb, object) && !isAboutItself(answer, act),
      ) ??
      overheard() ??
      on(this.game, (answer) => fitsBoth(answer, act))
    );
  }

  private applies(answer: Answer, act: Act): boolean {
    const { direction } = answer;
    return (
      answersVerb(answer, act.verb) &&
      (direction === undefined || direction.includes(act.direction ?? "")) &&
      this.fitsWords(answer, act) &&
      this.isAvailable(answer)
    );
  }

  private fitsWords(
    { words: wanted }: Answer,
    { verb, words, second }: Act,
  ): boolean {
    if (wanted === undefined || words === undefined) {
      return wanted === undefined;
    }
    if (verb === "type" || verb === "set") {
      return wanted.some((one) => spells(words, one));
    }
    const isTopic = verb === "ask" || verb === "tell";
    const said =
      second && isTopic
        ? [words, this.story.names.bare(second), ...(second.aliases ?? [])]
        : [words];
    return wanted.some((one) =>
      said.some((text) => mentions(text, one, isTopic)),
    );
  }

  of(owner: Owner): readonly Answer[] {
    let answers = this.byOwner.get(owner);
    if (!answers) {
      const { lexicon } = this.story;
      const content = (one: Reaction): unknown => [
        one.verb,
        one.item,
        one.with,
        one.direction,
        one.words,
        one.once,
      ];
      answers = [...ruleKeys(owner.reactions ?? [], content)].map(
        ([reaction, key]) => ({
          ...reaction,
          key: `${owner.id}/${key}`,
          owner: owner.id,
          verb: reaction.verb.map((word) => lexicon.actionOf(word)),
          exceptVerbs: reaction.exceptVerbs?.map((word) =>
            lexicon.actionOf(word),
          ),
          direction: reaction.direction?.map((word) =>
            lexicon.directionOf(word),
          ),
        }),
      );
      this.byOwner.set(owner, answers);
    }
    return answers;
  }
}
