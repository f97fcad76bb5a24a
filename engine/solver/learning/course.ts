import type { Features } from "../../game/features.ts";
import type { Budget } from "../model/budget.ts";
import { passesTurn, type Command, type Model } from "../model/model.ts";
import { done, type Node } from "../model/program.ts";
import { Alarms, keyOfAlarms, type Alarm } from "./alarms.ts";
import { Assembly } from "./assembly.ts";
import { bearersOf, carriersOf, fixturesOf } from "./carriers.ts";
import { commandsOf, give } from "./commands.ts";
import type { Lesson, Write } from "./draft.ts";
import { leaveMatchesOpen } from "./matches.ts";
import { Reckonings, type Agenda } from "./reckonings.ts";
import { nameOfCommand, nameOfTrigger } from "./rule-names.ts";
import { simplifierFor } from "./simplify.ts";
import { Supposer } from "./supposer.ts";

export interface Manner {
  /** See `thingsOfConsequence`. */
  readonly isModest: boolean;
  /** Time passes only when the player waits. */
  readonly isPatient: boolean;
  /** It is quicker, but may throw `FixtureMoved`. */
  readonly trustsFixtures: boolean;
}

/**
 * Learns each part of a turn by itself, so that their cases add up and do not
 * multiply, and strings them together in the order of `Turns` and `Consequences`.
 */
export class Course {
  private readonly supposer: Supposer;
  private readonly alarms = new Alarms();
  private readonly reckonings: Reckonings;
  private readonly commands: readonly (readonly [Command, Lesson])[];
  /** Walkers and delays, which follow every turn. */
  private readonly passing: readonly Lesson[];
  private readonly tidying: Lesson;
  private readonly takesTurn: (command: Command) => boolean;

  constructor(
    features: Features,
    { isModest, isPatient, trustsFixtures }: Manner,
    budget: Budget,
  ) {
    const { rules, story, triggers, pack } = features;
    this.takesTurn = isPatient
      ? (command) =>
          command.kind === "act"
            ? command.act.verb === "wait"
            : command.kind === "scenario" && passesTurn(command)
      : passesTurn;
    const commands = commandsOf(features, isModest);
    rules.narrator.isMute = true;
    story.world.carriers = carriersOf(pack, story.world);
    story.world.bearers = bearersOf(pack, story.world);
    const supposer = (this.supposer = new Supposer(
      rules.state,
      simplifierFor(pack),
      budget,
      trustsFixtures ? fixturesOf(pack, story.world) : new Set(),
    ));
    const playMatch = leaveMatchesOpen(features, supposer);
    this.reckonings = new Reckonings(features, supposer, this.alarms);
    this.commands = commands.map((command) => [
      command,
      supposer.teachCommand(
        () => nameOfCommand(command),
        () => {
          const isGiven = give(features, command);
          if (
            isGiven &&
            command.kind === "scenario" &&
            command.step === "play"
          ) {
            playMatch();
          }
          if (isGiven && this.takesTurn(command)) {
            rules.passTurn();
          }
          return isGiven;
        },
      ),
    ]);
    this.passing = [
      ...story.walkers.all.map((person) =>
        supposer.teachSequel(
          () => `the route of "${person.id}"`,
          () => story.walkers.walk([person]),
        ),
      ),
      ...triggers.all
        .filter(({ delay = 0 }) => delay > 0)
        .map((trigger) =>
          supposer.teachSequel(
            () => `the delay of ${nameOfTrigger(trigger)}`,
            () => triggers.tick([trigger]),
          ),
        ),
    ];
    this.tidying = supposer.teachSequel(
      () => "the conversations",
      () => features.tidy(),
    );
  }

  /** Stringing the parts together takes further lessons. If those bring news, it is done again. */
  model(): Model {
    const { supposer } = this;
    for (let readerNews = -1; ;) {
      supposer.study();
      if (supposer.readerNews !== readerNews) {
        readerNews = supposer.readerNews;
        supposer.round++;
        this.reckonings.dropOutdated();
      }
      const { news } = supposer;
      const model = this.assemble();
      if (supposer.news === news) {
        return model;
      }
    }
  }

  largestLesson(): Lesson {
    return this.supposer.lessons.reduce((one, other) =>
      other.runs > one.runs ? other : one,
    );
  }

  private assemble(): Model {
    const { supposer, passing, alarms, reckonings } = this;
    const assembly = new Assembly();
    const tidy = assembly.of(this.tidying, () => done);
    const made = new Map<string, Node | null>();
    const after = (due: readonly Alarm[], writes: readonly Write[]): Alarm[] =>
      alarms.after(due, writes, supposer.round);
    const once = (
      step: string,
      due: readonly Alarm[],
      make: () => Node,
    ): Node => {
      const key = `${step} ${keyOfAlarms(due)}`;
      let program = made.get(key);
      if (program === null) {
        // Rules that wake each other in a ring are learnt together.
        return assembly.of(reckonings.of("all", due, false), () => tidy);
      }
      if (!program) {
        made.set(key, null);
        made.set(key, (program = make()));
      }
      return program;
    };
    const pass = (index: number, due: readonly Alarm[]): Node => {
      const lesson = passing[index];
      return lesson
        ? once(String(index), due, () =>
            assembly.of(lesson, (writes) =>
              pass(index + 1, after(due, writes)),
            ),
          )
        : reckon("triggers", due, true);
    };
    const reckon = (
      agenda: Agenda,
      due: readonly Alarm[],
      turnPassed = false,
    ): Node => {
      const isIn = (wanted: Agenda) => (alarm: Alarm) =>
        reckonings.agendaOf(alarm) === wanted;
      const rest = due.filter((alarm) => !isIn(agenda)(alarm));
      const then = (writes: readonly Write[]): Node => {
        // A trigger has nothing to learn from its own progress, and the quests see to each other.
        const woken = after(
          rest,
          writes.filter(({ cell }) => cell.variable.table !== "trigger"),
        );
        if (agenda !== "quests") {
          return agenda === "triggers" ? reckon("quests", woken) : tidy;
        }
        const others = woken.filter((alarm) => !isIn(agenda)(alarm));
        return reckon(
          others.some(isIn("triggers")) ? "triggers" : "endings",
          others,
        );
      };
      const make = (): Node =>
        assembly.of(
          reckonings.of(agenda, due.filter(isIn(agenda)), turnPassed),
          then,
        );
      return once(`${agenda} ${String(turnPassed)}`, due, make);
    };
    const moves = this.commands.map(([command, lesson]) => ({
      command,
      program: assembly.of(lesson, (writes) =>
        this.takesTurn(command)
          ? pass(0, after([], writes))
          : reckon("triggers", after([], writes)),
      ),
    }));
    const rechecks = reckonings
      .rechecks()
      .map((lesson) => assembly.of(lesson, () => done));
    const variables = supposer.cells.map(({ variable, values }) => ({
      ...variable,
      values,
    }));
    return { variables, moves, rechecks };
  }
}
