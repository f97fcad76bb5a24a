import { player } from "../../story/schema.ts";
import { endingVariable, type Move } from "../model/model.ts";
import { done, firstNodesOf, type Node } from "../model/program.ts";
import { isThingTable, isUntidy, isWalking } from "../model/roles.ts";
import type { Changes } from "./cases.ts";
import type { Gap } from "./claims.ts";
import type { Comparison } from "./comparison.ts";

/** A move to try, and whether what it did is a step in the right direction. */
type Try = readonly [program: Node, isNearer: (after: Changes) => boolean];

const longestUndoing = 4;
const triesPerCase = 1000;
const triesPerFact = 3;

function isSwitchingOn({ command }: Move): boolean {
  return (
    command.kind === "act" &&
    command.act.verb === "switchOn" &&
    command.act.object?.light === true
  );
}

/** Looks for a few moves that take a move back, or all of it that might do harm. */
export class Recovery {
  /** For each variable and value, the programs whose own action can write it: first those about that very thing, and the simplest. */
  private readonly writers: Map<number, Set<Node>>[];
  /** The values of the player's place that are not rooms. */
  private readonly seats: ReadonlySet<number>;
  private readonly switches: readonly Node[];
  private readonly finishers: readonly Node[];
  private readonly walks: readonly Node[];
  private allowance = 0;

  constructor(private readonly comparison: Comparison) {
    const { moves, variables } = comparison.model;
    const places = variables[comparison.player]?.values ?? [];
    this.seats = new Set(
      moves.flatMap(({ command }) =>
        command.kind === "act" && command.act.object?.enterable
          ? places.indexOf(command.act.object.id)
          : [],
      ),
    );
    const endings = comparison.concerns.of(endingVariable);
    this.finishers = moves
      .filter((move) => !isUntidy(move) && endings.has(move.program))
      .map(({ program }) => program);
    this.walks = moves.filter(isWalking).map(({ program }) => program);
    this.switches = moves.filter(isSwitchingOn).map(({ program }) => program);
    this.writers = variables.map(() => new Map<number, Set<Node>>());
    const writings = moves.flatMap(({ program, command }) => {
      const nodes = [...firstNodesOf(program)];
      const object =
        command.kind === "act" ? command.act.object?.id : undefined;
      return nodes
        .flatMap((node) => (node.kind === "change" ? node.writes : []))
        .map((fact) => ({
          fact,
          program,
          isAside: variables[fact.variable]?.id !== object,
          size: nodes.length,
        }));
    });
    writings.sort(
      (one, other) =>
        Number(one.isAside) - Number(other.isAside) || one.size - other.size,
    );
    for (const { fact, program } of writings) {
      const writers = this.writers[fact.variable];
      writers?.set(
        fact.value,
        (writers.get(fact.value) ?? new Set<Node>()).add(program),
      );
    }
  }

  /** Whether we can get to be as well off as they, who wait for each turn that we take. */
  isPossible(theirs: Changes, ours: Changes, tookTurn: boolean): boolean {
    this.allowance = triesPerCase;
    return this.goOn(theirs, ours, tookTurn, longestUndoing);
  }

  private goOn(
    theirs: Changes,
    ours: Changes,
    tookTurn: boolean,
    moves: number,
  ): boolean {
    const { comparison } = this;
    const { cases, wait } = comparison;
    return (
      !ours.has(endingVariable) &&
      cases.every(
        (tookTurn && wait) || done,
        theirs,
        (waited = theirs) =>
          !waited.has(endingVariable) &&
          comparison.everyGap(
            waited,
            ours,
            (gap) => gap.length === 0 || this.close(gap, waited, ours, moves),
          ),
      )
    );
  }

  /** Things are put back where that can be done, since each gap that is left takes a claim. */
  private close(
    gap: Gap,
    theirs: Changes,
    ours: Changes,
    moves: number,
  ): boolean {
    const { comparison } = this;
    const { cases, claims } = comparison;
    const walked = gap.filter(([variable]) => variable === comparison.player);
    const ofThings = gap.filter(([variable]) => this.isOfThing(variable));
    /** Where one try fails, the next is made in just that case. */
    const inTurn = (
      [first, ...rest]: readonly Try[],
      otherwise: () => boolean,
    ): boolean => {
      if (!first || moves === 0 || this.allowance-- < 0) {
        return otherwise();
      }
      const [program, isNearer] = first;
      const succeeds = (later: Changes): boolean =>
        comparison.hasWon(later) ||
        (isNearer(later) &&
          claims.attempt(() => this.goOn(theirs, later, true, moves - 1)));
      return cases.every(
        program,
        ours,
        (later) =>
          (later !== undefined && succeeds(later)) || inTurn(rest, otherwise),
      );
    };
    const isVoid = (): boolean =>
      claims.isLastResort && comparison.voids.isVoid();
    const lastTries = (): Try[] => [
      ...(claims.isLastResort ? this.finishes(ours) : []),
      ...(ofThings.length > 0 ? this.detours(walked, ours, moves) : []),
      ...(walked.length > 0
        ? []
        : this.undoings(
            gap.filter((one) => !ofThings.includes(one)),
            ours,
          )),
    ];
    return inTurn(
      walked.length > 0
        ? this.undoings(walked, ours)
        : this.undoings([...ofThings, ...this.inHand(ofThings)], ours),
      () =>
        isVoid() || comparison.mayBeBridged(gap) || inTurn(lastTries(), isVoid),
    );
  }

  private undoings(gap: Gap, ours: Changes): Try[] {
    const { cases } = this.comparison;
    return gap.flatMap(([variable, value]) =>
      [...(this.writers[variable]?.get(value) ?? [])]
        .filter((program) =>
          cases.mayWrite(
            program,
            ours,
            (fact) => fact.variable === variable && fact.value === value,
          ),
        )
        .slice(0, triesPerFact)
        .map((program): Try => [
          program,
          (later) => later.get(variable) === value,
        ]),
    );
  }

  /** A thing may have to be picked up before it can be put back. */
  private inHand(gap: Gap): Gap {
    return gap.flatMap(([variable, theirs, ours]) => {
      const held =
        this.comparison.model.variables[variable]?.values.indexOf(player) ?? -1;
      return held < 0 || held === theirs || held === ours
        ? []
        : [[variable, held, ours] as const];
    });
  }

  /** Past a point of no return, it may be one move to the win. */
  private finishes(ours: Changes): Try[] {
    const { cases } = this.comparison;
    return this.finishers
      .filter((program) => cases.mayWrite(program, ours, () => true))
      .slice(0, triesPerFact)
      .map((program) => [program, () => false]);
  }

  /** What may have to come first: making light, or walking to the room in which a seat stands. */
  private detours(walked: Gap, ours: Changes, moves: number): Try[] {
    const { cases } = this.comparison;
    const toSeat =
      moves === longestUndoing &&
      walked.some(([, place]) => this.seats.has(place));
    const changesSomething = (later: Changes): boolean =>
      [...later].some(
        ([variable, value]) =>
          this.isOfThing(variable) &&
          value !== (ours.get(variable) ?? cases.valueOf(variable)),
      );
    return [
      ...(moves >= longestUndoing - 1 ? this.switches : []),
      ...(toSeat ? this.walks : []),
    ].map((program) => [program, changesSomething]);
  }

  private isOfThing(variable: number): boolean {
    return isThingTable(this.comparison.model.variables[variable]?.table);
  }
}
