import { Budget, withinBudget } from "../model/budget.ts";
import {
  endingVariable,
  passesTurn,
  type Goal,
  type Model,
  type Move,
} from "../model/model.ts";
import {
  childrenOf,
  done,
  firstNodesOf,
  nodesUnder,
  variablesOf,
  type Node,
} from "../model/program.ts";
import {
  isThingTable,
  isWalking,
  placeOfPlayer,
  silenceIn,
  waitingIn,
} from "../model/roles.ts";
import { Cases, unchanged, type Changes } from "./cases.ts";
import { Claims, type Gap } from "./claims.ts";
import type { Invariants } from "./invariants.ts";

/** A move in circumstances in which it could not be shown to be harmless. */
export interface Risk {
  readonly move: Move;
  readonly circumstances: Goal;
}

/** A move to try, and whether what it did is a step in the right direction. */
type Try = readonly [program: Node, isNearer: (after: Changes) => boolean];

/** In a gap: whatever value. */
const anyValue = -1;
const longestUndoing = 4;
/** How many steps of undoing are tried for one case of a move. */
const triesPerCase = 1000;
const triesPerFact = 3;
const widestGap = 8;
/** How often each node may be visited, on average, for each variable of the game. */
const effort = 30;

/**
 * Shows, without visiting states, that a move never spoils a game that could be
 * won: in every case it can be taken back, or all that is left of it is a
 * difference with which every later move can still be matched.
 */
export class Harmlessness {
  private readonly cases: Cases;
  private readonly player: number;
  /** States are compared with their conversations closed, since an open one only adds choices. */
  private readonly silence: Changes;
  /** The values of the player's place that walking leads to. */
  private readonly rooms: ReadonlySet<number>;
  private readonly wait: Node | undefined;
  /** For each variable and value, the programs whose own action can write it. */
  private readonly writers: Map<number, Node[]>[];
  /** The programs that switch a light on. */
  private readonly switches: readonly Node[];
  private readonly walks: readonly Node[];
  private allowance = 0;
  private readonly parents = new Map<Node, Node[]>();
  private readonly mentions: Node[][];
  private readonly concerned = new Map<number, Set<Node>>();
  private readonly claims = new Claims((gap) => this.isBridged(gap));

  constructor(
    private readonly model: Model,
    /** The values of the ending that are wins, and those that are losses. */
    private readonly wins: ReadonlySet<number>,
    private readonly losses: ReadonlySet<number>,
    invariants: Invariants,
  ) {
    const programs = model.moves.map(({ program }) => program);
    const nodes = nodesUnder([...programs, ...model.rechecks]);
    this.cases = new Cases(
      model.variables,
      invariants,
      new Budget(effort * (nodes.size + 1000) * model.variables.length),
    );
    this.player = placeOfPlayer(model);
    this.silence = new Map(
      silenceIn(model).map(({ variable, value }) => [variable, value]),
    );
    const seats = new Set(
      model.moves.flatMap(({ command }) =>
        command.kind === "act" && command.act.object?.enterable
          ? command.act.object.id
          : [],
      ),
    );
    this.rooms = new Set(
      model.variables[this.player]?.values.flatMap((place, value) =>
        seats.has(String(place)) ? [] : value,
      ),
    );
    this.wait = waitingIn(model)?.program;
    this.writers = model.variables.map(() => new Map<number, Node[]>());
    this.walks = model.moves.filter(isWalking).map(({ program }) => program);
    this.switches = model.moves.flatMap(({ command, program }) =>
      command.kind === "act" &&
      command.act.verb === "switchOn" &&
      command.act.object?.light
        ? program
        : [],
    );
    this.mentions = model.variables.map(() => []);
    for (const node of nodes) {
      for (const child of new Set(childrenOf(node))) {
        append(this.parents, child, node);
      }
      for (const variable of variablesOf(node)) {
        this.mentions[variable]?.push(node);
      }
    }
    // The simplest are tried first.
    const sizes = new Map(
      programs.map((program) => [program, firstNodesOf(program).size]),
    );
    for (const program of programs.toSorted(
      (one, other) => (sizes.get(one) ?? 0) - (sizes.get(other) ?? 0),
    )) {
      const writes = [...firstNodesOf(program)].flatMap((node) =>
        node.kind === "change" ? node.writes : [],
      );
      for (const { variable, value } of writes) {
        const writers = this.writers[variable] ?? new Map<number, Node[]>();
        if (writers.get(value)?.at(-1) !== program) {
          append(writers, value, program);
        }
      }
    }
  }

  /** The cases in which a move might do harm. If they are not all, there was too much to check. */
  risks(): { risks: Risk[]; areAll: boolean } {
    const { cases, claims } = this;
    const byMove = new Map<Move, Risk[]>();
    for (const move of this.model.moves) {
      claims.add(() => {
        const risks: Risk[] = [];
        byMove.set(move, risks);
        cases.every(
          move.program,
          move.command.kind === "choose" ? unchanged : this.silence,
          (after) => {
            if (after && !this.hasLost(after) && !this.hasWon(after)) {
              const ours = new Map([...after, ...this.silence]);
              const recovers = (): boolean => {
                this.allowance = triesPerCase;
                return move.program === this.wait || !passesTurn(move.command)
                  ? !ours.has(endingVariable) &&
                      this.canRecover(
                        this.silence,
                        ours,
                        move.program === this.wait ? 0 : longestUndoing,
                      )
                  : this.keepsUpWithWaiting(this.silence, ours, longestUndoing);
              };
              if (
                !claims.sparingly(recovers, () =>
                  cases.isUnreachable(unchanged),
                )
              ) {
                risks.push({ move, circumstances: cases.circumstances() });
              }
            }
            return true;
          },
        );
      });
    }
    const areAll = withinBudget(() => {
      claims.settle();
      return true;
    });
    const risks = [...byMove.values()].flat();
    // The other moves have only been shown to be as good as waiting.
    return {
      risks,
      areAll:
        areAll === true &&
        !risks.some(({ move }) => move.program === this.wait),
    };
  }

  private hasWon(changes: Changes): boolean {
    return this.wins.has(changes.get(endingVariable) ?? 0);
  }

  private hasLost(changes: Changes): boolean {
    return this.losses.has(changes.get(endingVariable) ?? 0);
  }

  /** Whether a few more moves lead us to a state as good as theirs, who wait for as long as we take. */
  private canRecover(theirs: Changes, ours: Changes, moves: number): boolean {
    const { cases, claims, model } = this;
    return this.everyGap(theirs, ours, (gap) => {
      if (gap.length === 0) {
        return true;
      }
      const undoings = (part: Gap): Try[] =>
        part.flatMap(([variable, value]) =>
          (this.writers[variable]?.get(value) ?? [])
            .filter((program) =>
              cases.mayWrite(program, ours, { variable, value }),
            )
            .slice(0, triesPerFact)
            .map((program): Try => [
              program,
              (later) => later.get(variable) === value,
            ]),
        );
      const walked = gap.filter(([variable]) => variable === this.player);
      const ofThings = gap.filter(([variable]) =>
        isThingTable(model.variables[variable]?.table),
      );
      // A seat may take two moves: into its room, and onto it.
      const toSeat =
        walked.some(([, place]) => !this.rooms.has(place)) &&
        moves === longestUndoing;
      const detours = [
        ...(moves >= longestUndoing - 1 ? this.switches : []),
        ...(toSeat ? this.walks : []),
      ].map((program): Try => [
        program,
        (later) =>
          [...later].some(
            ([variable, value]) =>
              isThingTable(model.variables[variable]?.table) &&
              value !== (ours.get(variable) ?? cases.valueOf(variable)),
          ),
      ]);
      const undone = undoings(walked.length > 0 ? walked : ofThings);
      const others =
        walked.length > 0
          ? []
          : undoings(gap.filter((one) => !ofThings.includes(one)));
      /** Where one try fails, the next is made in just that case. */
      const inTurn = (
        [first, ...rest]: readonly Try[],
        otherwise: () => boolean,
      ): boolean =>
        !first || moves === 0 || this.allowance-- < 0
          ? otherwise()
          : cases.every(
              first[0],
              ours,
              (later) =>
                (later !== undefined &&
                  (this.hasWon(later) ||
                    (first[1](later) &&
                      claims.attempt(() =>
                        this.keepsUpWithWaiting(theirs, later, moves - 1),
                      )))) ||
                inTurn(rest, otherwise),
            );
      const isVoid = (): boolean =>
        claims.isLastResort && cases.isUnreachable(unchanged);
      return inTurn(
        undone,
        () =>
          this.mayBeBridged(gap) ||
          isVoid() ||
          inTurn([...(ofThings.length > 0 ? detours : []), ...others], isVoid),
      );
    });
  }

  /** Goes on to recover after a turn of ours, for which they have waited. */
  private keepsUpWithWaiting(
    theirs: Changes,
    ours: Changes,
    moves: number,
  ): boolean {
    return (
      !ours.has(endingVariable) &&
      this.cases.every(
        this.wait ?? done,
        theirs,
        (waited = theirs) =>
          !waited.has(endingVariable) && this.canRecover(waited, ours, moves),
      )
    );
  }

  /** Checks the gap between two sets of changes, in each case of what they leave open. */
  private everyGap(
    theirs: Changes,
    ours: Changes,
    check: (gap: Gap) => boolean,
  ): boolean {
    const { cases, model } = this;
    const gap: Gap[number][] = [];
    for (const variable of new Set([...theirs.keys(), ...ours.keys()])) {
      const their = theirs.get(variable) ?? cases.valueOf(variable);
      const our = ours.get(variable) ?? cases.valueOf(variable);
      const { table, values } = model.variables[variable] ?? {};
      if (
        our !== undefined &&
        table === "place" &&
        values?.[our] === "" &&
        their !== our
      ) {
        // One claim then covers all the places to which they may carry what we have used up.
        gap.push([variable, anyValue, our]);
      } else if (their === undefined || our === undefined) {
        return cases.everyValue(variable, () =>
          this.everyGap(theirs, ours, check),
        );
      } else if (their !== our) {
        gap.push([variable, their, our]);
      }
    }
    return check(gap.sort(([first], [second]) => first - second));
  }

  private mayBeBridged(gap: Gap): boolean {
    const isNarrow =
      gap.length <= widestGap &&
      gap.every(([variable]) => variable !== this.player);
    return gap.length === 0 || (isNarrow && this.claims.leanOn(gap));
  }

  /** The claim that, across this gap, we have an answer to each of their moves that leaves a gap as good. */
  private isBridged(gap: Gap): boolean {
    const { cases, claims, wait } = this;
    const ours: Changes = new Map(
      gap.map(([variable, , value]) => [variable, value]),
    );
    const given = gap.flatMap(([variable, value]) =>
      value === anyValue ? [] : { variable, value },
    );
    const variables = [...ours.keys()];
    const concerned = variables.map((variable) => this.concerning(variable));
    const verdicts = new Map<Node, boolean>();
    /** False if all that follows can be answered in kind, whatever came before. */
    const isConcerned = (node: Node): boolean => {
      let verdict =
        concerned.some((nodes) => nodes.has(node)) && verdicts.get(node);
      if (verdict === undefined) {
        verdict =
          variablesOf(node).some((variable) => ours.has(variable)) ||
          (node.kind === "change"
            ? isConcerned(node.next) && !isMirrored(node.next)
            : childrenOf(node).some(isConcerned));
        verdicts.set(node, verdict);
      }
      return verdict;
    };
    const mirrored = new Map<Node, boolean>();
    const isMirrored = (rest: Node): boolean => {
      const isSame = (theirs: Changes, after: Changes | undefined): boolean =>
        after !== undefined &&
        (after.has(endingVariable) || theirs.has(endingVariable)
          ? this.hasWon(after)
          : this.everyGap(theirs, after, (left) => this.mayBeBridged(left)));
      const holds =
        mirrored.get(rest) ??
        claims.attempt(() =>
          cases.afresh(given, false, () =>
            cases.every(
              rest,
              unchanged,
              (theirs) =>
                !theirs ||
                this.hasLost(theirs) ||
                cases.every(rest, ours, (after) => isSame(theirs, after)),
            ),
          ),
        );
      mirrored.set(rest, holds);
      return holds;
    };
    const isVoid = (): boolean =>
      [ours, unchanged].some(
        (state) =>
          this.isRestless(state, variables) || cases.isUnreachable(state),
      );
    const isVoidCase = (): boolean => claims.isLastResort && isVoid();
    /** Whether, in every case, these programs in a row or the first few of them keep up with them. */
    const keepsUp = (
      theirs: Changes,
      after: Changes | undefined,
      [next, ...rest]: readonly Node[],
      isDue = false,
    ): boolean => {
      if (!after || after.has(endingVariable)) {
        return (after !== undefined && this.hasWon(after)) || isVoidCase();
      }
      const isLevel = (): boolean =>
        !theirs.has(endingVariable) &&
        this.everyGap(theirs, after, (left) => this.mayBeBridged(left));
      return (
        (!isDue && claims.attempt(isLevel)) ||
        (next
          ? claims.attempt(() =>
              cases.every(next, after, (later) => keepsUp(theirs, later, rest)),
            )
          : isVoidCase())
      );
    };
    const hasAnswer = (program: Node, theirs: Changes): boolean =>
      keepsUp(theirs, ours, [program], true) ||
      (wait !== undefined && keepsUp(theirs, ours, [wait], true)) ||
      keepsUp(theirs, ours, []) ||
      keepsUp(theirs, ours, [program, program], true);
    return cases.afresh(given, true, () =>
      this.model.moves.every(({ program }) =>
        cases.everyConcerning(
          program,
          { variables: ours, isConcerned },
          (theirs) =>
            this.hasLost(theirs) ||
            claims.sparingly(() => hasAnswer(program, theirs), isVoid),
        ),
      ),
    );
  }

  /** Whether the rules would not have left a state as it is, so that no game is ever in it. */
  private isRestless(state: Changes, variables: readonly number[]): boolean {
    const { cases } = this;
    return this.model.rechecks.some(
      (recheck) =>
        variables.some((variable) => this.concerning(variable).has(recheck)) &&
        cases.every(recheck, state, (after) =>
          [...(after ?? [])].some(([variable, value]) => {
            const before = state.get(variable) ?? cases.valueOf(variable);
            return (
              variable === endingVariable ||
              (before !== undefined && before !== value)
            );
          }),
        ),
    );
  }

  /** The nodes from which a test or a change of the variable can be reached. */
  private concerning(variable: number): ReadonlySet<Node> {
    let nodes = this.concerned.get(variable);
    if (!nodes) {
      nodes = new Set(this.mentions[variable]);
      for (const node of nodes) {
        for (const parent of this.parents.get(node) ?? []) {
          nodes.add(parent);
        }
      }
      this.concerned.set(variable, nodes);
    }
    return nodes;
  }
}

function append<Key, Value>(
  lists: Map<Key, Value[]>,
  key: Key,
  value: Value,
): void {
  const list = lists.get(key) ?? [];
  list.push(value);
  lists.set(key, list);
}
