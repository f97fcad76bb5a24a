import type { Advice, Prospect } from "../game/hints/advice.ts";
import type { Snapshot } from "../game/game.ts";
import type { Pack } from "../pack/schema.ts";
import { Typist } from "./findings/typist.ts";
import { Whereabouts } from "./findings/whereabouts.ts";
import { learn } from "./learning/learn.ts";
import {
  differences,
  isOver,
  isOverflow,
  keyOf,
  meets,
  outcomesOf,
  type Model,
  type State,
  type Step,
} from "./model/model.ts";
import { isWalking } from "./model/roles.ts";
import { slice } from "./model/slice.ts";
import { Prover } from "./prover.ts";
import { replay } from "./search/shorten.ts";

/** No rule reads these, and the solver does not follow them. */
const unfollowed = ["tracked", "disturbed", "cameFrom"];

/** What has been learnt of a game, for all states whose values it has met. */
interface Lore {
  readonly known: Pick<Model, "variables">;
  readonly prover: Prover;
  /** The last way to win that was found, and the state that it begins in. */
  plan?: { readonly from: State; readonly steps: readonly Step[] };
}

interface Footing {
  readonly lore: Lore;
  readonly typist: Typist;
  readonly state: State;
}

/** Tells players of one pack whether they can still win, and what to do next. */
export class Adviser {
  /** From the start, and from the last state that an edit had put beyond it. Undefined where the game was too large. */
  private readonly lores: (Lore | undefined)[] = [];

  constructor(private readonly pack: Pack) {}

  prospect(snapshot: Snapshot): Prospect {
    const footing = this.footingOf(snapshot);
    if (!footing) {
      return "unknown";
    }
    const { lore, state } = footing;
    const { model, win } = lore.prover;
    const isWon = (reached: State): boolean => meets(reached, win);
    const way =
      replay(model, state, lore.plan?.steps ?? [], isWon) ??
      this.wayFrom(footing);
    return typeof way === "string" ? way : "winnable";
  }

  advise(snapshot: Snapshot): Advice {
    const footing = this.footingOf(snapshot);
    const way = footing ? this.wayFrom(footing) : "unknown";
    const [next] = typeof way === "string" ? [] : way;
    if (!footing || !next || typeof way === "string") {
      return { kind: way === "lost" ? way : "unknown" };
    }
    const { lore, typist, state } = footing;
    const { model, search } = lore.prover;
    const { names, rules } = typist.features.story;
    const whereabouts = new Whereabouts(model, typist.features.story);
    const states = [state, ...way.map((step) => step.state)];
    const index = way.findIndex(
      (step, at) =>
        (!isWalking(step.move) &&
          step.move.command.kind === "act" &&
          step.move.command.act.verb !== "talk") ||
        differences(states[at] ?? state, step.state).some(
          (variable) =>
            !search.positions.has(variable) &&
            model.variables[variable]?.table !== "trigger",
        ),
    );
    const deed = way[index] ?? next;
    const { command } = deed.move;
    const room = whereabouts.roomOfPlayer(
      isWalking(deed.move) ? deed.state : (states[index] ?? state),
    );
    const things =
      command.kind === "act"
        ? [command.act.actor, command.act.object, command.act.second]
        : [command.kind === "choose" ? command.person : undefined];
    const now = next.move.command;
    const step = {
      goal: `${model.moves.indexOf(deed.move)} ${room}`,
      room: { id: room, name: whereabouts.nameOfRoom(room) },
      things: things.flatMap((thing) => (thing ? names.the(thing).text : [])),
      ...(now.kind === "choose" && {
        choice: rules.narrator.plain(now.choice.text),
      }),
    };
    // A try that chance defeats is worth making again, but a choice that it withholds has no number.
    const [line] =
      typist.type(model, outcomesOf(model, next.move, state)) ??
      (now.kind === "act" ? typist.typeWithLuck(model, next) : undefined) ??
      [];
    return line === undefined
      ? { kind: "unknown" }
      : { kind: "step", ...step, command: line };
  }

  /** Keeps to the last plan while the player does, so that hints never lead in a circle. */
  private wayFrom({
    lore,
    state,
  }: Footing): readonly Step[] | "lost" | "unknown" {
    const { prover, plan } = lore;
    const passed = plan
      ? [plan.from, ...plan.steps.map((step) => step.state)]
          .map(keyOf)
          .indexOf(keyOf(state))
      : -1;
    if (plan && passed >= 0) {
      return plan.steps.slice(passed);
    }
    if (isOver(state)) {
      return "unknown";
    }
    const found = prover.reach(state, prover.win);
    if (typeof found === "string") {
      return found === "none" &&
        prover.reach(state, prover.ending(isOverflow)) === "none"
        ? "lost"
        : "unknown";
    }
    lore.plan = {
      from: state,
      steps: prover.tighten(state, prover.win, found),
    };
    return lore.plan.steps;
  }

  private footingOf({
    seed,
    state: saved,
    settlement,
  }: Snapshot): Footing | undefined {
    const { pack, lores } = this;
    if (pack.game.start === undefined || settlement !== undefined) {
      return undefined;
    }
    const typist = new Typist(pack, seed, saved);
    if (lores.length === 0) {
      lores.push(this.learnFrom(new Typist(pack, 0)));
    }
    if (!lores[0] || typist.features.rules.endings.isOver()) {
      return undefined;
    }
    const lore =
      lores.find((one) => one && typist.stateIn(one.known)) ??
      (lores[1] = this.learnFrom(typist));
    const state = lore && typist.stateIn(lore.prover.model);
    return state && { lore, typist, state };
  }

  private learnFrom({ features }: Typist): Lore | undefined {
    const { model } = learn(this.pack, features.rules.state.save());
    return (
      model && {
        known: {
          variables: model.variables.filter(
            ({ table }) => !unfollowed.includes(table),
          ),
        },
        prover: new Prover(this.pack, slice(model)),
      }
    );
  }
}
