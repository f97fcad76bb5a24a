import type { Pack } from "../../pack/schema.ts";
import type { Answer } from "../../story/actions/reactions.ts";
import { stockVerbs } from "../../story/actions/stock-verbs.ts";
import { verbOf, verbs } from "../../story/actions/table.ts";
import { toolVerbs } from "../../story/actions/tools.ts";
import type { Act } from "../../story/actions/verb.ts";
import { anyVerb } from "../../story/schema.ts";
import type { Story } from "../../story/story.ts";
import { actionOf } from "../../story/wording.ts";
import { isHolder, isPortable, type Thing } from "../../story/world/things.ts";
import type { Command } from "../model/model.ts";
import { matters, thingsOfConsequence } from "./consequence.ts";

/** Said where any words will do. */
const anyWords = "something";

/** Verbs that pick up their first object, whatever it is, before the second can react. */
const handingVerbs = ["put", "give", "show"];

function shapeOf({ verb, object, second, direction, words }: Act): string {
  // The thing that a question is about is named by its words.
  const hasSecond = second && words === undefined;
  return [
    verb,
    object && "X",
    hasSecond && "Y",
    direction && "WAY",
    words && "TEXT",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Lists every act that can do something in a story which no other act in the list does. */
export class Acts {
  private readonly found = new Map<string, Command>();
  /** The shapes that can be typed, and whether they need a reaction to answer them. */
  private readonly shapes = new Map<string, boolean>();
  private readonly things: readonly Thing[];
  private readonly general: readonly Answer[];
  private readonly answers: readonly Answer[];
  private readonly directions: readonly string[];

  constructor(
    private readonly pack: Pack,
    private readonly story: Story,
    /** See `thingsOfConsequence`. */
    private readonly isModest: boolean,
  ) {
    const { world, reactions, exits, lexicon } = story;
    const rooms = [...world.rooms.values()];
    this.things = [...world.things.values()];
    this.general = [
      ...new Set(rooms.flatMap((room) => reactions.around(room))),
    ];
    this.answers = [
      ...this.things.flatMap((thing) => reactions.of(thing)),
      ...this.general,
    ];
    this.directions = [
      ...new Set([
        ...rooms.flatMap((room) => [...exits.written(room).keys()]),
        ...this.answers.flatMap(({ direction = [] }) => direction),
      ]),
    ];
    for (const { verb, parts, needsReaction } of lexicon.allPatterns()) {
      const slots = ["X", "Y", "WAY", "TEXT"].filter((slot) =>
        parts.some((part) => part === slot),
      );
      const shape = [verb, ...slots].join(" ");
      this.shapes.set(shape, needsReaction && (this.shapes.get(shape) ?? true));
    }
  }

  /** The plainest wording of a deed comes first. */
  all(): Command[] {
    this.add({ verb: "wait" });
    this.add({ verb: "look" });
    for (const direction of this.directions) {
      this.add({ verb: "go", direction });
    }
    this.addBuiltIn();
    const mattering = this.answers.filter(matters);
    for (const answer of mattering) {
      this.addAnswered(answer, this.verbsOf(answer));
    }
    const diverted = this.sampleVerbs().filter(
      (verb) => verbOf(verb).isUse !== undefined,
    );
    for (const answer of mattering) {
      if (answer.verb.includes("use") && !answer.after && !answer.ordered) {
        this.addAnswered(answer, diverted);
      }
    }
    if (
      mattering.some(
        (answer) =>
          this.general.includes(answer) &&
          this.verbsOf(answer).some(
            (verb) => verb === "wait" || verb === "look",
          ),
      )
    ) {
      // Waiting may have consequences here, so another way of passing a turn may count.
      for (const verb of this.sampleVerbs().filter((one) => one !== "back")) {
        this.add({ verb });
      }
    }
    return [...this.found.values()];
  }

  private add(act: Act, room?: string): void {
    const needsAnswer = this.shapes.get(shapeOf(act));
    // No reaction is asked while an order is read.
    const isSayable = needsAnswer !== undefined && !(needsAnswer && act.actor);
    const anywhere = JSON.stringify(actionOf(act));
    const key = anywhere + (room ?? "");
    if (isSayable && !this.found.has(anywhere)) {
      this.found.set(key, { kind: "act", act, needsAnswer, room });
    }
  }

  private addBuiltIn(): void {
    const { world } = this.story;
    const people = this.things.filter(({ kind }) => kind === "person");
    const objects = thingsOfConsequence(
      this.pack,
      this.story,
      this.answers,
      this.isModest,
    );
    const holders = objects.filter(isHolder);
    for (const object of objects) {
      const key = world.things.get(object.key ?? "");
      const fitting = [
        isPortable(object) && ["take", "drop"],
        object.openable && ["open", "close"],
        key && ["unlock", "lock"],
        object.switchable && ["switchOn", "switchOff"],
        object.wearable && ["wear", "takeOff"],
        object.edible && ["eat"],
        object.enterable && ["enter", "exit"],
        object.kind === "person" && ["talk"],
      ];
      for (const verb of fitting.flatMap((list) => list || [])) {
        this.add({ verb, object });
      }
      for (const verb of key ? ["unlock", "open", "lock"] : []) {
        this.add({ verb, object, second: key });
      }
    }
    // Last, so that no box is opened by putting something into it where `open` will do.
    for (const object of objects.filter(isPortable)) {
      const takers = people.filter(
        (person) =>
          this.story.isCounted(object) ||
          this.story.host.isGiftWanted(object, person),
      );
      for (const second of [...holders, ...takers]) {
        if (second !== object) {
          this.add({ verb: isHolder(second) ? "put" : "give", object, second });
        }
      }
      // This picks a thing up and puts it back where it was, in one turn.
      const isNoticed =
        this.story.isCounted(object) ||
        [...this.story.reactions.of(object), ...this.general].some(
          (answer) => matters(answer) && this.verbsOf(answer).includes("take"),
        );
      for (const second of isNoticed ? holders : []) {
        this.add({ verb: "use", object, second });
      }
    }
  }

  /** Every verb, but of those that act alike and that no reaction names, only one. */
  private sampleVerbs(): string[] {
    const named = new Set(
      this.answers.flatMap(({ verb, exceptVerbs = [] }) => [
        ...verb,
        ...exceptVerbs,
      ]),
    );
    named.delete(anyVerb);
    const kinds = new Map<string, string>();
    for (const verb of new Set([...verbs.keys(), ...named])) {
      const stock = named.has(verb) ? undefined : stockVerbs[verb];
      const shapes = ["", " X", " X Y"].map((slots) =>
        this.shapes.get(verb + slots),
      );
      const kind = stock
        ? JSON.stringify([stock.distant, stock.use, shapes])
        : verb;
      kinds.set(kind, kinds.get(kind) ?? verb);
    }
    return [...kinds.values()];
  }

  private verbsOf({ verb, exceptVerbs = [] }: Answer): readonly string[] {
    return verb.includes(anyVerb)
      ? this.sampleVerbs().filter((one) => !exceptVerbs.includes(one))
      : verb;
  }

  private addAnswered(answer: Answer, answered: readonly string[]): void {
    const { names, world } = this.story;
    const actor = answer.ordered ? world.things.get(answer.owner) : undefined;
    const room =
      this.general.includes(answer) && answer.owner !== ""
        ? answer.owner
        : undefined;
    for (const verb of answered) {
      const directions = answer.direction ?? [
        undefined,
        ...(verb === "go"
          ? [...this.directions, "up", "down", "in", "out"]
          : []),
      ];
      for (const [object, second] of this.pairsFor(answer, verb)) {
        const topic = second ? names.bare(second) : anyWords;
        for (const direction of directions) {
          for (const words of answer.words ?? [
            undefined,
            ...(actor ? [] : [topic]),
          ]) {
            if (
              !second ||
              words === undefined ||
              verb === "ask" ||
              verb === "tell"
            ) {
              this.add({ verb, object, second, direction, words, actor }, room);
            }
          }
        }
      }
    }
  }

  /** The first and second objects with which a reaction can be met. */
  private pairsFor(answer: Answer, verb: string): (Thing | undefined)[][] {
    const { world } = this.story;
    const named = (ids: readonly string[] | undefined): Thing[] | undefined =>
      ids?.flatMap((id) => world.named(id));
    const isGeneral = this.general.includes(answer) || answer.ordered === true;
    const others = named(answer.with);
    const [self] = this.things;
    const isAlone =
      !answer.verb.includes(anyVerb) &&
      (verb === "use" || !answer.verb.includes(verb));
    // An after-reaction of a tool needs an object with which the action succeeds.
    const isDoneTo = answer.after && !isGeneral && toolVerbs.get(verb);
    const strangers =
      isDoneTo && !isDoneTo(world.thing(answer.owner))
        ? this.things.filter(isDoneTo)
        : handingVerbs.includes(verb)
          ? this.things
          : [self];
    const partners = others ?? (isAlone ? [] : strangers);
    const own = isGeneral
      ? (named(answer.item) ?? [
          undefined,
          ...(answer.ordered && !others ? [self] : this.things),
        ])
      : [world.thing(answer.owner)];
    const alone = others ? [] : own.map((thing) => [thing]);
    const overheard = others || isGeneral || answer.ordered ? [] : [[]];
    const forwards = own.flatMap((thing) =>
      partners.map((other) => [thing, other]),
    );
    const backwards = forwards.map((pair) => pair.toReversed());
    return [
      ...alone,
      ...forwards,
      ...backwards,
      ...(answer.words || this.shapes.has(`${verb} TEXT`) ? overheard : []),
    ];
  }
}
