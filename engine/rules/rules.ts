import { Catalogue } from "./catalogue.ts";
import { isLuckyAt, roll, type Chance } from "./chance.ts";
import { coreVocabulary } from "./core-vocabulary.ts";
import { Counters } from "./counters.ts";
import { Endings } from "./endings.ts";
import type { Condition, Effect, Text } from "./fields.ts";
import { Levels } from "./levels.ts";
import { Narrator } from "./narrator.ts";
import type { Counter, Ending, Level } from "./schema.ts";
import { State } from "./state.ts";
import type { StyledText } from "./styled-text.ts";
import type { Value } from "./template.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface GameEvent {
  readonly name: string;
  readonly amount?: number;
  /** An objective counts the events of one source only once. */
  readonly source?: string;
}

export interface RulesSetup {
  readonly playerName: string;
  readonly seed: number;
  readonly counters: Readonly<Record<string, Counter>>;
  readonly levels: readonly Level[];
  readonly endings: readonly Ending[];
  readonly messages: Readonly<Record<string, Text>>;
}

/** What every feature shares: the state, the meaning of conditions and effects, events and the reply. */
export class Rules {
  readonly state = new State();
  readonly flags = this.state.marks("flag");
  readonly counters: Counters;
  readonly levels: Levels;
  readonly endings: Endings;
  readonly narrator = new Narrator({
    choose: (text) => this.choose(text),
    lookUp: (key) => this.lookUp(key),
  });
  private readonly turns = this.state.numbers("turn");
  private readonly conditions = new Map<
    string,
    (argument: unknown) => boolean
  >();
  private readonly effects = new Map<string, (argument: unknown) => void>();
  private readonly listeners: ((event: GameEvent) => void)[] = [];
  private readonly replacements: ReadonlyMap<string, Text>;
  private objection: StyledText | null = null;

  constructor(private readonly setup: RulesSetup) {
    this.counters = new Counters(this.state, setup.counters);
    this.levels = new Levels(this.state, setup.levels);
    this.endings = new Endings(this.state, setup.endings, (when) =>
      this.holds(when),
    );
    this.replacements = new Map(Object.entries(setup.messages));
    this.learn<Rules>(this, coreVocabulary);
  }

  /** Adds a feature's conditions and effects. */
  learn<World>(world: World, { conditions, effects }: Vocabulary<World>): void {
    for (const [name, kind] of Object.entries(conditions)) {
      this.conditions.set(name, (argument) => kind.holds(world, argument));
    }
    for (const [name, kind] of Object.entries(effects)) {
      this.effects.set(name, (argument) => {
        kind.apply(world, argument);
      });
    }
  }

  catalogue<Key extends string>(
    defaults: Readonly<Record<Key, string>>,
  ): Catalogue<Key> {
    return new Catalogue(defaults, this.replacements, this.narrator);
  }

  holds(conditions: boolean | readonly Condition[] = true): boolean {
    if (typeof conditions === "boolean") {
      return conditions;
    }
    for (const condition of conditions) {
      for (const name in condition) {
        if (!this.conditions.get(name)?.(condition[name])) {
          return false;
        }
      }
    }
    return true;
  }

  /** Like `holds`, for one of a row of rules that are each asked once. See `State.whether`. */
  permits(conditions: readonly Condition[] | undefined): boolean {
    return !conditions || this.state.whether(() => this.holds(conditions));
  }

  run(effects: readonly Effect[] = []): void {
    for (const effect of effects) {
      if (this.endings.isOver()) {
        return;
      }
      for (const name in effect) {
        this.effects.get(name)?.(effect[name]);
      }
    }
  }

  /**
   * Runs a step that the player chose. If an effect objects, the whole step is
   * taken back and only the objection is shown, so that they can try it again.
   */
  attempt(step: () => void): boolean {
    const stateMark = this.state.mark();
    const replyMark = this.narrator.mark();
    this.takeObjection();
    step();
    const objection = this.takeObjection();
    if (objection) {
      this.state.rollBack(stateMark);
      this.narrator.retract(replyMark);
      this.narrator.add(objection);
    }
    return !objection;
  }

  /** Says why an effect cannot be had yet; see `attempt`. */
  object(reason: StyledText): void {
    this.objection ??= reason;
    this.narrator.add(reason);
  }

  listen(listener: (event: GameEvent) => void): void {
    this.listeners.push(listener);
  }

  emit(event: GameEvent): void {
    for (const listener of this.listeners) {
      listener(event);
    }
  }

  turn(): number {
    return this.turns.get();
  }

  passTurn(): void {
    this.turns.set("", this.turn() + 1);
  }

  /** Takes turns off the count, and leaves what happened in them. */
  discountTurns(count: number): void {
    this.turns.set("", this.turn() - count);
  }

  isLucky(chance: Chance): boolean {
    const turn = this.turn();
    const isOpen = chance.percent > 0 && chance.percent < 100;
    return isOpen && this.state.supposition
      ? this.state.supposition.isLucky(chance)
      : isLuckyAt(this.setup.seed, turn, chance);
  }

  private takeObjection(): StyledText | null {
    const { objection } = this;
    this.objection = null;
    return objection;
  }

  private choose(text: Text | undefined): string {
    if (typeof text !== "object") {
      return text ?? "";
    }
    const { text: chosen, oneOf = [] } =
      text.find((variant) => this.holds(variant.when)) ?? {};
    if (oneOf.length === 0) {
      return this.choose(chosen);
    }
    const rolled = roll(this.setup.seed, this.turn(), oneOf);
    return this.choose(oneOf[Math.floor(rolled * oneOf.length)]);
  }

  private lookUp(key: string): Value | undefined {
    if (key === "name") {
      return this.setup.playerName;
    }
    return this.counters.definitions.has(key)
      ? this.counters.get(key)
      : undefined;
  }
}
