import type { Budget } from "../model/budget.ts";
import type { Goal, Model, Move, State } from "../model/model.ts";
import { waitingIn } from "../model/roles.ts";
import { Rolls } from "../model/rolls.ts";
import { project } from "../model/slice.ts";
import { empty, full, type Diagram, type Diagrams } from "./diagrams.ts";
import { Levels } from "./levels.ts";
import { orderOf } from "./order.ts";
import { Reading, type Lens } from "./reading.ts";
import { Saturation } from "./saturation.ts";

export interface Play extends Lens {
  /** The moves that may be made, if not all. */
  readonly allows?: (move: Move) => boolean;
}

/** Sets of a game's states, as far as some of its variables show them. States in which the game is over are left out. */
export class Space {
  readonly levels: Levels;
  readonly diagrams: Diagrams;
  /** The game with its hidden variables as luck. */
  readonly seen: Model;
  private readonly rolls: Rolls;
  private readonly plain: Reading;

  /** `prospects` limits the values that a hidden variable can have. */
  constructor(
    model: Model,
    visible: ReadonlySet<number>,
    private readonly prospects: readonly (readonly number[])[],
    budget: Budget,
  ) {
    this.rolls = new Rolls(model);
    this.seen = project(model, visible);
    this.levels = new Levels(
      model,
      orderOf(
        this.seen,
        new Set([...visible].filter((one) => !this.rolls.facesOf(one))),
      ),
      budget,
    );
    this.diagrams = this.levels.diagrams;
    this.plain = new Reading(this.levels, prospects, this.rolls, {});
  }

  /** Variables that are not in view count as hidden, and may have any value. */
  reachableFrom(
    state: State,
    isInView: (variable: number) => boolean = () => true,
  ): Diagram {
    const { diagrams, levels } = this;
    const known = levels.order.filter(isInView);
    const blurred = new Set(
      levels.order.filter((variable) => !known.includes(variable)),
    );
    const start = levels.setOf(
      new Map(
        known.map((variable) => [variable, new Set([state[variable] ?? 0])]),
      ),
    );
    const changes = this.changesIn(blurred.size > 0 ? { blurred } : {});
    return new Saturation(diagrams, changes).close(start, full);
  }

  /** The states of `within` from which a move makes a goal of one variable true. */
  brinkOf(goal: Goal, within: Diagram, play: Play = {}): Diagram {
    const { diagrams } = this;
    const brinkOf = this.readingFor(play).brinksOf(goal);
    return this.movesIn(play).reduce(
      (brink, { program }) =>
        diagrams.union(brink, diagrams.intersect(within, brinkOf(program))),
      empty,
    );
  }

  /** The states of `within` from which a part of it cannot be reached without leaving it. */
  cutOffFrom(part: Diagram, within: Diagram, play: Play = {}): Diagram {
    const { diagrams } = this;
    const changes = this.changesIn(play).map((forwards) =>
      diagrams.invert(forwards),
    );
    return diagrams.subtract(
      within,
      new Saturation(diagrams, changes).close(part, within),
    );
  }

  /** The states of `within` from which a goal of one variable cannot be reached. */
  missing(goal: Goal, within: Diagram, play: Play = {}): Diagram {
    return this.cutOffFrom(this.brinkOf(goal, within, play), within, play);
  }

  /** The states from which a move of `seen` may lead into a set. */
  before(move: Move, set: Diagram): Diagram {
    return this.diagrams.image(
      set,
      this.diagrams.invert(this.plain.changesOf(move.program)),
    );
  }

  private readingFor(play: Play): Reading {
    return (play.sureOf ?? play.blurred)
      ? new Reading(this.levels, this.prospects, this.rolls, play)
      : this.plain;
  }

  private movesIn({ allows = () => true }: Play): Move[] {
    return this.seen.moves.filter(allows);
  }

  /** Those of every move, less what waiting does too. */
  private changesIn(play: Play): Diagram[] {
    const reading = this.readingFor(play);
    const wait = waitingIn(this.seen);
    const idle = wait ? reading.changesOf(wait.program) : empty;
    return [
      idle,
      ...this.movesIn(play).map((move) =>
        this.diagrams.subtract(reading.changesOf(move.program), idle),
      ),
    ];
  }
}
