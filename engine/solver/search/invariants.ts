import { Budget, withinBudget } from "../model/budget.ts";
import {
  endingVariable,
  findVariable,
  startOf,
  type Model,
} from "../model/model.ts";
import { firstTestsOf } from "../model/program.ts";
import { gatesIn, isThingTable, silenceIn } from "../model/roles.ts";
import type { Diagram } from "../sets/diagrams.ts";
import { Space } from "../sets/space.ts";

/** In edges of diagrams, for each view. */
const effort = 25_000_000;

/** With more, the view of where the player can be would not be finished. */
const mostGates = 40;

interface View {
  readonly space: Space;
  readonly reachable: Diagram;
}

/** What holds in every state that can be reached, as seen in two narrow views: where the player can be, and how far the story has come. */
export class Invariants {
  private readonly views: readonly View[];
  /** By variable and value: the values that other variables can have beside it, where these are not all. */
  private readonly companions: Map<number, ReadonlySet<number>>[][];

  /** `seen` is `model`, or a projection of it. */
  constructor(
    model: Model,
    seen: Model,
    readonly prospects: readonly (readonly number[])[],
  ) {
    const visible = [...seen.variables.keys()].filter(
      (variable) => !seen.variables[variable]?.luck,
    );
    const gates = gatesIn(seen);
    const handling = seen.moves.filter(
      ({ command }) =>
        command.kind === "act" &&
        ["take", "drop"].includes(command.act.verb) &&
        gates.has(findVariable(model, "place", command.act.object?.id)),
    );
    for (const variable of handling.flatMap(({ program }) =>
      firstTestsOf(program),
    )) {
      gates.add(variable);
    }
    const viewOf = (variables: readonly number[]): View => {
      const space = new Space(
        model,
        new Set([endingVariable, ...variables]),
        prospects,
        new Budget(effort),
      );
      const silence = silenceIn(seen).filter(({ variable }) =>
        variables.includes(variable),
      );
      return { space, reachable: space.reachableFrom(startOf(model), silence) };
    };
    this.views = [
      gates.size > mostGates
        ? []
        : visible.filter((variable) => gates.has(variable)),
      visible.filter(
        (variable) => !isThingTable(model.variables[variable]?.table),
      ),
    ].flatMap((variables) =>
      variables.length > 1 ? (withinBudget(() => viewOf(variables)) ?? []) : [],
    );
    this.companions = model.variables.map(() => []);
  }

  covers(variable: number): boolean {
    return this.views.some(({ space }) => space.shows(variable));
  }

  /** Whether no reachable state has the given values. */
  rulesOut(
    valuesOf: (variable: number) => readonly number[] | undefined,
  ): boolean {
    return this.views.some(
      ({ space, reachable }) => !space.overlaps(reachable, valuesOf),
    );
  }

  /** The values that other variables can have while this one has this value, where these are not all. */
  beside(
    variable: number,
    value: number,
  ): ReadonlyMap<number, ReadonlySet<number>> {
    const known = this.companions[variable] ?? [];
    return (known[value] ??= new Map(
      this.views
        .flatMap(({ space, reachable }) => [
          ...space.valuesIn(reachable, { variable, value }),
        ])
        .filter(
          ([other, values]) =>
            values.size < (this.prospects[other]?.length ?? 0),
        ),
    ));
  }
}
