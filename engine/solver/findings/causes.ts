import { player } from "../../story/schema.ts";
import {
  differences,
  outcomesOf,
  withFacts,
  type State,
  type Step,
} from "../model/model.ts";
import type { Fact } from "../model/program.ts";
import { isWalking, placeOfPlayer, waitingIn } from "../model/roles.ts";
import type { Prover } from "../prover.ts";
import type { Cause } from "./fatality.ts";
import type { Reasons } from "./reasons.ts";

const trialEffort = 1_000_000;

/** Finds why a step was fatal, by trying which small repairs of the state after it would let the game be won again. */
export class Inquest {
  private readonly after: State;
  /** Even with nothing ever lost, there is no win after it. */
  private readonly isPlain: boolean;

  constructor(
    private readonly prover: Prover,
    private readonly reasons: Reasons,
    private readonly before: State,
    private readonly step: Step,
  ) {
    this.after = step.state;
    this.isPlain = !prover.search.relaxation.sketch(this.after, prover.win);
  }

  causes(): Cause[] {
    return this.lateness() ?? this.losses() ?? this.harm() ?? [this.trap()];
  }

  private mends(repairs: readonly Fact[]): boolean {
    const { search, win } = this.prover;
    const state = withFacts(this.after, repairs);
    if (differences(state, this.before).length === 0) {
      return true;
    }
    return this.isPlain
      ? search.relaxation.sketch(state, win) !== undefined
      : typeof search.find(state, { goal: win, effort: trialEffort }) !==
          "string";
  }

  /** A clock is whatever waiting would have changed as well. */
  private lateness(): Cause[] | undefined {
    const { before, prover } = this;
    const { model, search } = prover;
    const wait = waitingIn(model);
    const [waited] = wait ? outcomesOf(model, wait, before) : [];
    const clocks = differences(before, waited?.state ?? before).filter(
      (variable) => variable > 0 && !search.positions.has(variable),
    );
    const running = model.variables.flatMap(({ table, values }, variable) =>
      table === "trigger" &&
      values.length > 3 &&
      Number(values[before[variable] ?? 0]) >= 0
        ? variable
        : [],
    );
    const all = [...new Set([...running, ...clocks])];
    const rewound = (variable: number): Fact => {
      const { table, values = [] } = model.variables[variable] ?? {};
      return {
        variable,
        value: table === "trigger" ? Math.max(0, values.indexOf(0)) : 0,
      };
    };
    const restored = clocks.map((variable) => ({
      variable,
      value: before[variable] ?? 0,
    }));
    const clock =
      all.find((variable) => this.mends([rewound(variable)])) ??
      all.find((variable) => this.mends([...restored, rewound(variable)]));
    return clock === undefined
      ? undefined
      : [{ key: `time ${clock}`, reason: this.reasons.lateness(clock) }];
  }

  /** What could be had or done before the step, and no longer can. */
  private losses(): Cause[] | undefined {
    const { before, after, prover } = this;
    const { model, search, win } = prover;
    const left = search.relaxation.prospects(after);
    const possible = search.relaxation.prospects(before);
    const isLost = ({ variable, value }: Fact): boolean =>
      !search.positions.has(variable) &&
      variable > 0 &&
      possible[variable]?.includes(value) === true &&
      !left[variable]?.includes(value);
    const held = model.variables
      .flatMap(({ table, values }, variable) =>
        table === "place" ? { variable, value: values.indexOf(player) } : [],
      )
      .filter(isLost)
      .sort((one, other) => this.blameOf(other) - this.blameOf(one));
    const undone =
      search.relaxation.sketch(before, win)?.facts.filter(isLost) ?? [];
    // The last of these are given up first, which leaves the earliest loss that matters.
    const lost = [held, [...held, ...undone]].find(
      (facts) => facts.length > 0 && this.mends(facts),
    );
    const isEnough = lost?.find((fact) => this.mends([fact]));
    const needed = isEnough
      ? [isEnough]
      : lost?.reduceRight((kept, fact) => {
          const others = kept.filter((one) => one !== fact);
          return others.length > 0 && this.mends(others) ? others : kept;
        }, lost);
    if (
      needed &&
      !needed.some((fact) => held.includes(fact)) &&
      this.changed().length > 0
    ) {
      return this.harm() ?? needed.map((fact) => this.loss(fact));
    }
    return needed?.map((fact) => this.loss(fact));
  }

  /** With a light go all the things in the dark. The one to name is what the step handled, or else the light. */
  private blameOf({ variable }: Fact): number {
    const { model, pack } = this.prover;
    const id = model.variables[variable]?.id;
    const isHandled = this.changed().some(
      (one) => model.variables[one]?.id === id,
    );
    const isLight = pack.items.some((item) => item.id === id && item.light);
    return 2 * Number(isHandled) + Number(isLight);
  }

  private loss(fact: Fact): Cause {
    const { variable, value } = fact;
    const others = [
      ...(this.prover.model.variables[variable]?.values.keys() ?? []),
    ].filter((one) => one !== value);
    const { before, after, reasons } = this;
    const culprit = this.changed().find(
      (one) =>
        one !== variable &&
        ["counter", "flag"].includes(
          this.prover.model.variables[one]?.table ?? "",
        ) &&
        this.mends([{ variable: one, value: before[one] ?? 0 }]),
    );
    const cause =
      culprit === undefined ? "" : `${reasons.standing(culprit, after)}. `;
    return {
      key: this.keyFor(variable),
      reason: cause + reasons.loss(fact, before, after),
      covers: isWalking(this.step.move)
        ? new Map([[variable, new Set(others)]])
        : undefined,
    };
  }

  /** What the step changed for the worse, or a thing that is better not carried. */
  private harm(): Cause[] | undefined {
    const { before, after, prover } = this;
    const restored = this.changed().map((variable) => ({
      variable,
      value: before[variable] ?? 0,
    }));
    const shed = prover.model.variables.flatMap(
      ({ table, values }, variable) =>
        table === "place" &&
        values[after[variable] ?? 0] === player &&
        values[0] !== player
          ? { variable, value: 0 }
          : [],
    );
    const telling = restored.filter(
      ({ variable }) =>
        !["trigger", "reacted", "said"].includes(
          prover.model.variables[variable]?.table ?? "",
        ),
    );
    const repair =
      [...telling, ...restored, ...shed].find((fact) => this.mends([fact])) ??
      (restored.length > 1 && this.mends(restored)
        ? (telling[0] ?? restored[0])
        : undefined);
    return (
      repair && [
        {
          key: this.keyFor(repair.variable),
          reason: this.reasons.harm(repair.variable, before, after),
        },
      ]
    );
  }

  private trap(): Cause {
    const place = placeOfPlayer(this.prover.model);
    return {
      key: this.keyFor(place),
      reason: this.reasons.trap(this.before, this.after),
    };
  }

  private changed(): number[] {
    const { positions } = this.prover.search;
    return differences(this.before, this.after).filter(
      (variable) => !positions.has(variable),
    );
  }

  /** Moves count as one if they lose the same thing with the same lasting effects, as all the words for one reaction do. */
  private keyFor(subject: number): string {
    const { after, prover, step } = this;
    const { variables } = prover.model;
    const place = placeOfPlayer(prover.model);
    const effects = this.changed()
      .filter((variable) => {
        const { table = "", values = [] } = variables[variable] ?? {};
        const value = values[after[variable] ?? 0];
        return table === "place"
          ? value === ""
          : ["flag", "quest", "scenarioResult"].includes(table);
      })
      .map((variable) => `${variable}=${after[variable] ?? 0}`);
    const hasMoved =
      isWalking(step.move) || this.before[place] !== after[place];
    return [subject, hasMoved ? after[place] : "", ...effects].join();
  }
}
