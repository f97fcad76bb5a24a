import { endingVariable, type Model } from "../model/model.ts";
import { nodesUnder, type Fact, type Node } from "../model/program.ts";
import { unchanged, type Cases, type Changes } from "./cases.ts";
import type { Concerns } from "./concerns.ts";

/** Tells the cases in which no game can be, although each of their values is possible. */
export class Voids {
  /** For each fact, the others that some change writes with it. */
  private readonly companions = new Map<string, Map<string, Fact>>();
  /** Those that roll no dice: the next roll says nothing about the last. */
  private readonly rechecks: readonly Node[];
  private readonly implications = new Map<string, boolean>();

  constructor(
    private readonly model: Model,
    private readonly cases: Cases,
    private readonly concerns: Concerns,
  ) {
    const rolls = (node: Node): boolean =>
      node.kind === "test" &&
      model.variables[node.variable]?.luck !== undefined;
    this.rechecks = model.rechecks.filter(
      (recheck) => ![...nodesUnder([recheck])].some(rolls),
    );
    const keyOf = ({ variable, value }: Fact): string => `${variable} ${value}`;
    const isSwitch = ({ variable }: Fact): boolean =>
      model.variables[variable]?.values.length === 2;
    for (const node of nodesUnder(model.moves.map(({ program }) => program))) {
      const writes = node.kind === "change" ? node.writes : [];
      for (const fact of writes.filter(isSwitch)) {
        const others =
          this.companions.get(keyOf(fact)) ?? new Map<string, Fact>();
        writes
          .filter((other) => other !== fact)
          .forEach((other) => others.set(keyOf(other), other));
        this.companions.set(keyOf(fact), others);
      }
    }
  }

  isVoid(): boolean {
    const known = [...this.cases.known()];
    return (
      known.some((variable) => this.lacksCompanion(variable)) ||
      this.isRestless(unchanged, known)
    );
  }

  /** Whether a rule that concerns one of the variables would not have left the state as it is. */
  isRestless(side: Changes, variables: readonly number[]): boolean {
    const { cases, concerns } = this;
    const differs = ([variable, value]: readonly [number, number]): boolean =>
      variable === endingVariable ||
      (side.get(variable) ?? cases.valueOf(variable) ?? value) !== value;
    return this.rechecks.some(
      (recheck) =>
        variables.some((variable) => concerns.of(variable).has(recheck)) &&
        cases.every(recheck, side, (after) => [...(after ?? [])].some(differs)),
    );
  }

  /** Whether the case has this fact without another that always comes with it, as a flag set and its key not used up. */
  private lacksCompanion(variable: number): boolean {
    const { cases } = this;
    const value = cases.valueOf(variable);
    return [
      ...(this.companions.get(`${variable} ${String(value)}`)?.values() ?? []),
    ].some(
      (other) =>
        cases.excludes(other) &&
        this.implies({ variable, value: value ?? 0 }, other),
    );
  }

  /** By induction: it is so at the start, and no move makes the one hold without the other. */
  private implies(fact: Fact, other: Fact): boolean {
    const { cases, concerns, implications } = this;
    const variables = new Map(
      [fact, other].map(({ variable, value }) => [variable, value]),
    );
    const isConcerned = (node: Node): boolean =>
      concerns.of(fact.variable).has(node) ||
      concerns.of(other.variable).has(node);
    const isKept = (after: Changes | undefined): boolean => {
      const [first, second] = [fact, other].map(({ variable }) =>
        after?.get(variable),
      );
      const heldBefore = cases.valueOf(fact.variable) === fact.value;
      const mayHold =
        first === undefined
          ? !cases.excludes(fact) && !cases.excludes(other)
          : first === fact.value;
      const wasVoid = heldBefore && cases.excludes(other);
      return (
        !mayHold ||
        wasVoid ||
        (second === undefined
          ? first === undefined ||
            heldBefore ||
            cases.valueOf(other.variable) === other.value
          : second === other.value)
      );
    };
    const key = [...variables].join();
    const holds =
      implications.get(key) ??
      ((fact.value !== 0 || other.value === 0) &&
        cases.afresh([], () =>
          this.model.moves.every(({ program }) =>
            cases.every(program, unchanged, isKept, { variables, isConcerned }),
          ),
        ));
    implications.set(key, holds);
    return holds;
  }
}
