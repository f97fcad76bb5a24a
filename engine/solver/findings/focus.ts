import { canEnd, type Hidden } from "../model/can-end.ts";
import {
  endingVariable,
  findVariable,
  meets,
  startOf,
  trailOf,
  type Goal,
  type Model,
  type Move,
  type State,
  type Step,
} from "../model/model.ts";
import { childrenOf, firstTestsOf, type Node } from "../model/program.ts";
import { isWalking } from "../model/roles.ts";
import { project, Projection, testedBy } from "../model/slice.ts";

/** The variables that winning seems to need. A proof that holds however the others stand holds for the whole game. */
export class Focus {
  readonly visible = new Set([endingVariable]);
  private projected:
    { readonly size: number; readonly model: Model } | undefined;

  constructor(
    private readonly model: Model,
    private readonly win: Goal,
  ) {}

  /** The game with the hidden variables as luck. */
  seen(): Model {
    const { size } = this.visible;
    if (this.projected?.size !== size) {
      this.projected = { size, model: project(this.model, this.visible) };
    }
    return this.projected.model;
  }

  showsAll({ moves }: Model): boolean {
    return [...testedBy(moves)].every((variable) => this.isShown(variable));
  }

  /** Reveals variables until a real way depends on no hidden one, nor does getting about and picking things up. */
  revealAlong(steps: readonly Step[]): void {
    for (let size = 0; size < this.visible.size;) {
      size = this.visible.size;
      const seen = this.seen();
      const projection = new Projection(this.visible);
      const projected = steps.map((step, index) => {
        const move = {
          ...step.move,
          program: projection.of(step.move.program),
        };
        const hidden = trailOf(
          steps[index - 1]?.state ?? startOf(this.model),
          step,
        ).flatMap(({ node, state }) =>
          node.kind === "test"
            ? { variable: node.variable, value: state[node.variable] ?? 0 }
            : [],
        );
        return {
          move,
          luck: [
            ...step.luck,
            ...hidden.filter(({ variable }) => !this.isShown(variable)),
          ],
          state: step.state,
        };
      });
      this.revealLuck(seen, startOf(this.model), projected);
      if (size === this.visible.size) {
        // Two hidden variables can each make up for the other, as where the player is and where a thing lies.
        this.revealLuck(seen, startOf(this.model), projected, "every");
      }
      for (const move of size === this.visible.size
        ? seen.moves.filter((one) => this.isErrand(one))
        : []) {
        this.reveal(firstTestsOf(move.program));
      }
    }
  }

  /** Walking, and picking up what is in view. */
  private isErrand(move: Move): boolean {
    const { verb, object } =
      move.command.kind === "act" ? move.command.act : {};
    const place = object ? findVariable(this.model, "place", object.id) : -1;
    return isWalking(move) || (verb === "take" && this.visible.has(place));
  }

  /** Reveals the hidden variables that had to be as they were for some steps to turn out as they did. */
  revealLuck(
    seen: Model,
    from: State,
    steps: readonly Step[],
    hidden: Hidden = "some",
  ): void {
    const shown = [...this.visible];
    steps.forEach((step, index) => {
      for (const { node, state } of trailOf(
        steps[index - 1]?.state ?? from,
        step,
      )) {
        const leadsThere = (program: Node): boolean =>
          canEnd(
            seen,
            hidden,
            program,
            state,
            (other) =>
              shown.every(
                (variable) => other[variable] === step.state[variable],
              ) || [other, step.state].every((one) => meets(one, this.win)),
          );
        if (
          node.kind === "test" &&
          !this.isShown(node.variable) &&
          ![...new Set(childrenOf(node))].every(leadsThere)
        ) {
          this.visible.add(node.variable);
        }
      }
    });
  }

  reveal(variables: Iterable<number>): void {
    for (const variable of variables) {
      if (!this.isShown(variable)) {
        this.visible.add(variable);
      }
    }
  }

  private isShown(variable: number): boolean {
    return (
      this.visible.has(variable) ||
      this.model.variables[variable]?.luck !== undefined
    );
  }
}
