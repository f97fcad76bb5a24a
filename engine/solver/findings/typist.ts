import type { Features } from "../../game/features.ts";
import { concludeScenario } from "../../game/scenario/outcomes.ts";
import { StoryMode } from "../../game/story/story-mode.ts";
import { asksOfSettlement } from "../../game/scenario/trigger-modes.ts";
import type { SavedState } from "../../rules/state.ts";
import type { Act } from "../../story/actions/verb.ts";
import { jointOf, wordingOf } from "../../story/wording.ts";
import { isPortable, type Thing } from "../../story/world/things.ts";
import { give } from "../learning/commands.ts";
import { featuresOf } from "../learning/learn.ts";
import { Records } from "../learning/records.ts";
import { simplifierFor, type Simplify } from "../learning/simplify.ts";
import type { Pack } from "../../pack/schema.ts";
import {
  endingVariable,
  isOver,
  keyOf,
  type Command,
  type Model,
  type State,
  type Step,
} from "../model/model.ts";

const ordinals = ["first", "second", "third", "fourth", "fifth", "sixth"];

const linesOfStep = {
  won: ["win scenario"],
  lost: ["lose scenario"],
  granted: ["win scenario"],
  begin: [],
  meet: [],
  play: [],
};

/** Plays a real game beside the solver's, to find and to check the words for each move. */
export class Typist {
  readonly features: Features;
  private readonly mode: StoryMode;
  private readonly simplify: Simplify;

  /** Begins a new game, or goes on from a saved state. */
  constructor(pack: Pack, seed: number, saved?: SavedState) {
    this.features = featuresOf(pack, seed);
    this.mode = new StoryMode(this.features);
    this.simplify = simplifierFor(pack);
    if (saved) {
      this.features.rules.state.restore(saved);
      this.mode.resume([]);
    } else {
      this.mode.open(false);
    }
  }

  /** Where the real game stands, or undefined if it has a value that the model lacks. */
  stateIn({ variables }: Pick<Model, "variables">): State | undefined {
    const records = new Records();
    const { savedTables } = this.features.rules.state;
    const positions = variables.map(({ table, id, values, luck }) => {
      const value = records.shared(
        this.simplify(table, id, savedTables.get(table)?.get(id)),
      );
      return luck
        ? 0
        : values.findIndex((known) => records.shared(known) === value);
    });
    return positions.includes(-1) ? undefined : Uint16Array.from(positions);
  }

  /** Makes a move, and returns the lines that did it, or undefined if no words lead to one of the outcomes. It plays no match, so in a scenario it takes the model's word for the outcome. */
  type(model: Model, outcomes: readonly Step[]): string[] | undefined {
    const { rules, story } = this.features;
    const [step] = outcomes;
    if (!step) {
      return undefined;
    }
    const { command } = step.move;
    if (command.kind === "scenario" || this.features.census.isAway()) {
      const lines = this.linesInScenario(command);
      this.actOut(command);
      this.impose(model, step.state);
      return lines;
    }
    // Once the game is over only the ending counts: the model stops there, and the engine tidies up.
    const isReached = ({ state }: Step): boolean => {
      const size = isOver(state) ? endingVariable + 1 : state.length;
      const real = this.stateIn({ variables: model.variables.slice(0, size) });
      return real !== undefined && keyOf(real) === keyOf(state.slice(0, size));
    };
    for (const lines of this.wordings(command)) {
      const mark = rules.state.mark();
      const isUnderstood = lines.every(
        (text) => this.mode.handle({ type: "line", text }).understood,
      );
      rules.narrator.takeReply();
      if (isUnderstood && outcomes.some(isReached)) {
        return lines;
      }
      rules.state.rollBack(mark);
      story.takeBearings();
    }
    return undefined;
  }

  /** Like `type`, for a step whose luck no seed was found for. */
  typeWithLuck(model: Model, step: Step): string[] | undefined {
    this.features.rules.isLucky = (chance) =>
      chance.percent >= 100 ||
      step.luck.some(
        ({ variable, value }) =>
          value === 1 && model.variables[variable]?.luck?.chance === chance,
      );
    return this.type(model, [step]);
  }

  private linesInScenario(command: Command): string[] {
    if (command.kind === "scenario") {
      return linesOfStep[command.step];
    }
    if (command.kind === "choose") {
      const { line, choice } = command;
      const offered = this.features.story.conversation.choices();
      // No match is running here, so what a choice asks of one is taken to hold.
      const shown = (line.choices ?? []).filter(
        (one) => offered.includes(one) || asksOfSettlement(one.when),
      );
      return [String(shown.indexOf(choice) + 1)];
    }
    const [lines = []] = this.wordings(command);
    return lines;
  }

  /** Does what can be done of a step without a match, for the sake of the values that the model leaves out. */
  private actOut(command: Command): void {
    const { features } = this;
    const { pack, story, rules } = features;
    const scenario =
      command.kind === "scenario" &&
      pack.scenarios.find(({ id }) => id === command.scenario);
    if (command.kind === "choose") {
      story.conversation.choose(command.choice);
    } else if (scenario && ["won", "granted", "lost"].includes(command.step)) {
      concludeScenario(
        features,
        scenario,
        command.step === "lost" ? "lost" : "won",
      );
    } else {
      give(features, command);
    }
    this.mode.catchUp();
    rules.narrator.takeReply();
  }

  private impose({ variables }: Model, state: State): void {
    const { savedTables } = this.features.rules.state;
    variables.forEach(({ table, id, values }, variable) => {
      savedTables.get(table)?.set(id, values[state[variable] ?? 0]);
    });
  }

  private *wordings(
    command: Exclude<Command, { kind: "scenario" }>,
  ): Generator<string[]> {
    const { story, log } = this.features;
    if (command.kind === "choose") {
      yield [String(story.conversation.choices().indexOf(command.choice) + 1)];
    } else if (command.kind === "quest") {
      const plan = log.plans.get(command.quest);
      for (const name of [plan && log.title(plan), command.quest]) {
        yield [`${story.lexicon.verbLabel(command.move)} ${name ?? ""}`];
      }
    } else {
      yield* this.asMeant(command.act).map((act) => [wordingOf(story, act)]);
      const lines = this.linesFor(command.act);
      yield* lines.map((line) => [line]);
      // Where things have one name, the parser asks which.
      for (let first = 1; first <= ordinals.length; first++) {
        yield [lines[0] ?? "", String(first)];
        yield* ordinals.map((_, second) => [
          lines[0] ?? "",
          String(first),
          String(second + 1),
        ]);
      }
    }
  }

  /** The act as its author would put it: with the reaction's first verb, and the tool where that verb wants it. */
  private asMeant(act: Act): Act[] {
    const { story } = this.features;
    const { object, second } = act;
    if (!object || act.actor || act.words !== undefined) {
      return [];
    }
    const answer = story.reactions.findOwn(act, story.world.room());
    const verbs = new Set([answer?.verb[0] ?? act.verb, act.verb]);
    return [...verbs].flatMap((verb) => {
      const plain = { ...act, verb };
      if (!second || !answer) {
        return plain;
      }
      const isSecondTool =
        isPortable(object) === isPortable(second)
          ? answer.owner !== second.id
          : isPortable(second);
      const isToolLast =
        jointOf(story, plain) === story.lexicon.wordLabel("with");
      return isSecondTool === isToolLast
        ? plain
        : [{ ...plain, object: second, second: object }, plain];
    });
  }

  private linesFor(act: Act): string[] {
    const { story } = this.features;
    const guises = (thing: Thing | undefined): (Thing | undefined)[] => {
      if (!thing) {
        return [thing];
      }
      if (thing.kind === "player") {
        return ["me", "myself"].map((name) => ({ ...thing, name }));
      }
      const name = story.names.bare(thing);
      const others = [
        ...(thing.aliases ?? []),
        name.replace(/[^\p{L}\p{N}]+/gu, " "),
        ...ordinals.map((ordinal) => `${ordinal} ${name}`),
      ];
      return [thing, ...others.map((other) => ({ ...thing, name: other }))];
    };
    const acts: Act[] = guises(act.second).flatMap((second) =>
      guises(act.object).map((object) => ({ ...act, object, second })),
    );
    const joints =
      act.words !== undefined && act.object
        ? ["to", "on", "about"]
        : act.second
          ? ["with", "on", "in", "to"]
          : [];
    const [plain = "", ...others] = [
      acts[0] ?? act,
      ...joints.map((preposition) => ({ ...act, preposition })),
      ...acts,
    ].map((one) => wordingOf(story, one));
    const verb = story.lexicon.verbLabel(act.verb);
    const { words, object } = act;
    const addressed =
      words !== undefined && object
        ? ["to", "on"].map(
            (joint) => `${verb} ${words} ${joint} ${story.names.bare(object)}`,
          )
        : [];
    const rest = plain.startsWith(verb)
      ? plain.slice(verb.length)
      : ` ${plain}`;
    const synonyms = act.actor
      ? []
      : story.lexicon.wordsOf(act.verb).map((word) => word + rest);
    return [
      ...new Set([
        ...addressed.filter(() => ["say", "type"].includes(act.verb)),
        plain,
        ...others,
        ...addressed,
        ...synonyms,
      ]),
    ];
  }
}
