import type { QuestMove } from "../../quests/view.ts";
import type { Chance } from "../../rules/chance.ts";
import type { Act } from "../../story/actions/verb.ts";
import type { Choice, Line } from "../../story/schema.ts";
import type { Thing } from "../../story/world/things.ts";
import { branchOf, type Fact, type Node } from "./program.ts";

/** One value of the game's state, or one roll of chance. */
export interface Variable {
  /** The engine's table, or "luck". */
  readonly table: string;
  readonly id: string;
  /** Every value that it might take. The first is where the search begins. */
  readonly values: readonly unknown[];
  /** Set for a roll, which each move makes afresh. Without `chance`, it is decided by play in a scenario. */
  readonly luck?: { readonly chance?: Chance; readonly isAfterTurn: boolean };
  /** It has `luck` only because it has been left out of view, and is not the player's to wish for. */
  readonly isHidden?: boolean;
}

export type Command =
  | {
      readonly kind: "act";
      readonly act: Act;
      /** The parser takes it only where a reaction answers it. */
      readonly needsAnswer: boolean;
      /** The one room in which it matters, if there is one. */
      readonly room?: string;
    }
  | {
      readonly kind: "choose";
      readonly person: Thing;
      readonly line: Line;
      readonly choice: Choice;
    }
  | { readonly kind: "quest"; readonly move: QuestMove; readonly quest: string }
  | {
      readonly kind: "scenario";
      /** A script's `win scenario` is every "meet" there is, and then "granted". A player can also "play" and have "won" sooner. */
      readonly step: "begin" | "meet" | "granted" | "lost" | "play" | "won";
      readonly scenario: string;
    };

export interface Move {
  readonly command: Command;
  readonly program: Node;
}

/** A game as moves on variables. */
export interface Model {
  /** The first is the ending, whose first value means that the game goes on. */
  readonly variables: readonly Variable[];
  readonly moves: readonly Move[];
  /** Triggers, quests and endings, each run once more. Between two moves none of these changes anything. */
  readonly rechecks: readonly Node[];
  /** Set if some moves had to be left out, and says why. A way that is found is still real, but finding none proves nothing. */
  readonly obstacle?: string;
}

export const endingVariable = 0;

/** In place of an ending: a number has left the range in which the solver follows it. */
export interface Overflow {
  readonly overflow: Pick<Variable, "table" | "id">;
}

export function isOverflow(ending: unknown): ending is Overflow {
  return typeof ending === "object" && ending !== null;
}

/** The position of each variable's value. */
export type State = Uint16Array;

/** Each variable must have one of its values. */
export type Goal = ReadonlyMap<number, ReadonlySet<number>>;

export function startOf({ variables }: Model): State {
  return new Uint16Array(variables.length);
}

export function isOver(state: State): boolean {
  return state[endingVariable] !== 0;
}

export function keyOf(state: State): string {
  // Several times quicker than spreading it.
  return String(Reflect.apply(String.fromCharCode, undefined, state));
}

export function meets(state: State, goal: Goal): boolean {
  for (const [variable, values] of goal) {
    if (!values.has(state[variable] ?? 0)) {
      return false;
    }
  }
  return true;
}

/** The position of a variable, or -1 if nothing depends on it. */
export function findVariable(model: Model, table: string, id = ""): number {
  return model.variables.findIndex(
    (variable) => variable.table === table && variable.id === id,
  );
}

export function goalOf(
  model: Model,
  variable: number,
  fits: (value: unknown) => boolean,
): Goal {
  const values = model.variables[variable]?.values ?? [];
  const fitting = values.flatMap((value, index) => (fits(value) ? index : []));
  return new Map([[variable, new Set(fitting)]]);
}

export function valueIn(model: Model, state: State, variable: number): unknown {
  return model.variables[variable]?.values[state[variable] ?? 0];
}

export function withFacts(state: State, facts: readonly Fact[]): State {
  const changed = state.slice();
  for (const { variable, value } of facts) {
    changed[variable] = value;
  }
  return changed;
}

/** The variables that differ between two states. */
export function differences(first: State, second: State): number[] {
  const found: number[] = [];
  for (let index = 0; index < first.length; index++) {
    if (first[index] !== second[index]) {
      found.push(index);
    }
  }
  return found;
}

export function passesTurn(command: Command): boolean {
  return command.kind === "scenario"
    ? command.step === "play"
    : command.kind !== "quest";
}

/** One move, with the luck that it had, and the state that it led to. */
export interface Step {
  readonly move: Move;
  readonly luck: readonly Fact[];
  readonly state: State;
}

const noLuck: readonly Fact[] = [];

/** The share of all rolls for which a move has one of these outcomes. With the rest it is refused. */
export function oddsOf(outcomes: readonly Step[]): number {
  return outcomes.reduce((odds, { luck }) => odds + 2 ** -luck.length, 0);
}

/** The nodes that a step passes, in their order, each with the state there. */
export function trailOf(
  before: State,
  { move, luck }: Pick<Step, "move" | "luck">,
): { node: Node; state: State }[] {
  let state = before;
  const trail = [];
  for (
    let node = move.program;
    node.kind === "test" || node.kind === "change";
  ) {
    trail.push({ node, state });
    if (node.kind === "test") {
      const { variable } = node;
      const rolled = luck.find((fact) => fact.variable === variable);
      node = branchOf(node, rolled?.value ?? state[variable] ?? 0);
    } else {
      state = withFacts(state, node.writes);
      node = node.next;
    }
  }
  return trail;
}

/** A quick look, which spares `outcomesOf` most of its work. */
export function isRefused(
  { variables }: Model,
  move: Move,
  state: State,
): boolean {
  let node = move.program;
  while (node.kind === "test" && !variables[node.variable]?.luck) {
    node = branchOf(node, state[node.variable] ?? 0);
  }
  return node.kind === "refused";
}

/** Every way in which a move can turn out. */
export function outcomesOf(
  { variables }: Model,
  move: Move,
  before: State,
): Step[] {
  const steps: Step[] = [];
  const follow = (from: Node, given: State, luck: readonly Fact[]): void => {
    let state = given;
    for (let node = from; node.kind !== "refused";) {
      if (node.kind === "test") {
        const { variable, cases, otherwise } = node;
        const value = variables[variable]?.luck
          ? luck.find((fact) => fact.variable === variable)?.value
          : state[variable];
        if (value === undefined) {
          const rolls = [...(variables[variable]?.values.keys() ?? [])];
          const ways = new Map(
            rolls.map((roll) => [cases.get(roll) ?? otherwise, roll]),
          );
          for (const [way, roll] of ways) {
            follow(way, state, [...luck, { variable, value: roll }]);
          }
          return;
        }
        node = cases.get(value) ?? otherwise;
      } else if (node.kind === "change") {
        state = withFacts(state, node.writes);
        node = node.next;
      } else {
        steps.push({ move, luck, state });
        return;
      }
    }
  };
  follow(move.program, before, noLuck);
  return steps;
}
