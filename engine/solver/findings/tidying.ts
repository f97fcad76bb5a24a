import { Budget, withinBudget } from "../model/budget.ts";
import {
  endingVariable,
  startOf,
  type Goal,
  type Model,
  type Move,
  type Step,
} from "../model/model.ts";
import { firstNodesOf, firstTestsOf, type Fact } from "../model/program.ts";
import {
  gatesIn,
  isScattering,
  isThingTable,
  lidsIn,
  placeOfPlayer,
  tidyPlacesIn,
  valuesWrittenBy,
} from "../model/roles.ts";
import { project } from "../model/slice.ts";
import type { Prover } from "../prover.ts";
import { empty } from "../sets/diagrams.ts";
import { Space } from "../sets/space.ts";

/** In edges of diagrams, for each stage. */
const effort = 100_000_000;

function isGettingAbout({ command }: Move): boolean {
  return (
    command.kind === "act" &&
    ["wait", "go", "enter", "exit", "open", "close", "switchOn"].includes(
      command.act.verb,
    )
  );
}

/** The moves that a player who is tidying up has use for. */
function isGathering(move: Move): boolean {
  const { command } = move;
  return (
    !isScattering(move) &&
    !(
      command.kind === "act" && ["lock", "switchOff"].includes(command.act.verb)
    )
  );
}

/**
 * Proves that there is no dead end in stages, so that the places where things
 * can be left add up and do not multiply: wherever the lights and keys lie they
 * can be fetched; with those in hand, so can each other thing; and with all of
 * them in hand, or never touched, the game can be won. No stage puts anything down.
 */
export class Tidying {
  private readonly model: Model;
  private readonly prospects: readonly (readonly number[])[];
  private readonly tidy: Goal;
  /** Variables that change at most once. If one does, a stage can begin again. */
  private readonly oneWay: ReadonlySet<number>;
  /** Lids that need no key. It is quicker to let them stand anyhow than to work out how they can. */
  private readonly looseLids: ReadonlySet<number>;

  constructor(
    private readonly prover: Prover,
    private readonly visible: ReadonlySet<number>,
    private readonly walkthrough: readonly Step[],
  ) {
    const model = (this.model = prover.model);
    this.prospects = prover.search.relaxation.prospects(startOf(model));
    this.tidy = new Map(
      [...tidyPlacesIn(model)].filter(([variable]) => visible.has(variable)),
    );
    const ever = valuesWrittenBy(model, model.moves);
    const gates = gatesIn(model);
    const hasKey = (variable: number): boolean =>
      prover.pack.items.some(
        ({ id, key }) =>
          id === model.variables[variable]?.id && key !== undefined,
      );
    this.looseLids = new Set(
      [...lidsIn(model)].filter((lid) => !gates.has(lid) && !hasKey(lid)),
    );
    this.oneWay = new Set(
      [...visible].filter((variable) => ever[variable]?.size === 1),
    );
  }

  /** False means only that this way of proving it has failed. */
  proves(): boolean {
    const seen = project(this.model, this.visible);
    const ways = this.withHandling(
      seen,
      gatesIn(seen).add(placeOfPlayer(seen)),
    );
    const things = [...this.tidy.keys()];
    const tools = things.filter((thing) => ways.has(thing));
    const others = things.filter((thing) => !ways.has(thing));
    return (
      things.length > 0 &&
      (withinBudget(
        () =>
          this.canGather(tools, [], ways) &&
          others.every((thing) =>
            this.canGather(
              [thing],
              tools,
              this.withHandling(seen, new Set([...ways, thing])),
            ),
          ) &&
          this.canWin(ways),
      ) ??
        false)
    );
  }

  /** Some variables, and those that decide whether the things among them can be taken, dropped and opened. */
  private withHandling(seen: Model, given: ReadonlySet<number>): Set<number> {
    const variables = new Set(given);
    for (const variable of variables) {
      const { table, id } = seen.variables[variable] ?? {};
      const verbs =
        table === "place" ? ["take", "drop"] : table === "open" ? ["open"] : [];
      const handling = seen.moves.filter(
        ({ command }) =>
          command.kind === "act" &&
          verbs.includes(command.act.verb) &&
          command.act.object?.id === id,
      );
      for (const tested of handling.flatMap(({ program }) =>
        firstTestsOf(program),
      )) {
        variables.add(tested);
      }
    }
    return new Set(
      [...variables].filter((variable) => this.visible.has(variable)),
    );
  }

  private canGather(
    things: readonly number[],
    gathered: readonly number[],
    variables: ReadonlySet<number>,
  ): boolean {
    const space = this.spaceOf(variables);
    const { diagrams, levels } = space;
    const within = diagrams.intersect(
      space.reachableFrom(
        startOf(this.model),
        (variable) => !this.looseLids.has(variable),
      ),
      levels.setOf(this.tidinessOf(gathered)),
    );
    const play = {
      sureOf: this.prover.win,
      frozen: this.oneWay,
      allows: isGathering,
    };
    return (
      space.cutOffFrom(
        diagrams.intersect(within, levels.setOf(this.tidinessOf(things))),
        within,
        play,
      ) === empty
    );
  }

  /** The tidy states are sought among those that some narrow views allow: of where the player can be, and of how far the story has come with each thing. */
  private canWin(ways: ReadonlySet<number>): boolean {
    const { model, visible, prover, tidy } = this;
    const space = this.spaceOf(visible);
    const { diagrams, levels } = space;
    const isOfStory = (variable: number): boolean => {
      const table = model.variables[variable]?.table;
      return !isThingTable(table) && table !== "conversation";
    };
    const views = [
      (variable: number): boolean =>
        ways.has(variable) && !this.looseLids.has(variable),
      ...[...tidy.keys()].map(
        (thing) =>
          (variable: number): boolean =>
            variable === thing || isOfStory(variable),
      ),
    ];
    const within = views
      .map((isInView) => space.reachableFrom(startOf(model), isInView))
      .reduce(
        (one, other) => diagrams.intersect(one, other),
        levels.setOf(this.tidinessOf([...tidy.keys()])),
      );
    return (
      space.missing(prover.win, within, {
        sureOf: prover.win,
        allows: this.usefulIn(space.seen),
      }) === empty
    );
  }

  /** Getting about, and the moves that do something which the walkthrough does. */
  private usefulIn({ moves }: Model): (move: Move) => boolean {
    const states = this.walkthrough.map(({ state }) => state);
    const isWanted = ({ variable, value }: Fact): boolean =>
      value !== 0 && states.some((state) => state[variable] === value);
    const commands = new Set(
      moves
        .filter(
          (move) =>
            isGathering(move) &&
            (isGettingAbout(move) ||
              [...firstNodesOf(move.program)].some(
                (node) => node.kind === "change" && node.writes.some(isWanted),
              )),
        )
        .map(({ command }) => command),
    );
    return ({ command }) => commands.has(command);
  }

  private tidinessOf(things: readonly number[]): Goal {
    return new Map([...this.tidy].filter(([thing]) => things.includes(thing)));
  }

  private spaceOf(variables: ReadonlySet<number>): Space {
    return new Space(
      this.model,
      new Set([endingVariable, ...variables]),
      this.prospects,
      new Budget(effort),
    );
  }
}
