import { isProgress } from "../../quests/progress.ts";
import { capitalise } from "../../rules/template.ts";
import type { Thing } from "../../story/world/things.ts";
import { nameOfVariable } from "../learning/rule-names.ts";
import { findVariable, startOf, valueIn, type State } from "../model/model.ts";
import type { Fact } from "../model/program.ts";
import { placeOfPlayer } from "../model/roles.ts";
import type { Prover } from "../prover.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** Says in plain words, for the author, why a game cannot be won. */
export class Reasons {
  constructor(
    private readonly prover: Prover,
    private readonly whereabouts: Whereabouts,
  ) {}

  lateness(clock: number): string {
    const isDelay = this.prover.model.variables[clock]?.table === "trigger";
    const name = this.nameOf(clock);
    return `Too few turns are left to win before ${name} ${isDelay ? "fires" : "runs its course"}.`;
  }

  /** Of a fact that the win needs and that can no longer come about. */
  loss({ variable, value }: Fact, before: State, after: State): string {
    const {
      table,
      values = [],
      id = "",
    } = this.prover.model.variables[variable] ?? {};
    const thing = this.thingOf(variable);
    if (table === "place" && thing) {
      return this.lossOfThing(thing, before, after);
    }
    const wanted = values[value];
    const what = thing
      ? `${this.the(thing)} can no longer be ${stateWord(table, wanted)}`
      : table === "flag"
        ? `${this.nameOf(variable)} can no longer be ${wanted ? "set" : "cleared"}`
        : table === "visited"
          ? `${this.room(id)} can no longer be reached`
          : `${this.nameOf(variable)} can no longer get as far as it must`;
    const cutOff = this.hasLeftForGood(before, after)
      ? `${this.noWayBack(after)}, so `
      : "";
    return `${capitalise(cutOff + what)}.`;
  }

  /** Of a variable whose present value stands in the way. */
  harm(variable: number, before: State, after: State): string {
    const { model } = this.prover;
    const table = model.variables[variable]?.table;
    const thing = this.thingOf(variable);
    const played = valueIn(model, before, findVariable(model, "scenario"));
    if (
      table?.startsWith("scenario") &&
      typeof played === "string" &&
      played !== ""
    ) {
      const result = valueIn(
        model,
        after,
        findVariable(model, "scenarioResult", played),
      );
      return `The scenario "${played}" is ${typeof result === "string" && result !== "" ? result : "over"}, and no winning ending can follow from that.`;
    }
    if (table === "place" && thing) {
      const [holder] = this.whereabouts.of(after, thing).holders;
      return holder?.kind === "player"
        ? `The game cannot be won with ${this.the(thing)}, and there is no getting rid of ${thing.plural ? "them" : "it"} in time.`
        : this.lossOfThing(thing, after, after);
    }
    return `${this.standing(variable, after)}, and no winning ending can follow from that.`;
  }

  /** How a variable stands, as the start of a sentence. */
  standing(variable: number, state: State): string {
    const { model } = this.prover;
    const { table = "", id = "" } = model.variables[variable] ?? {};
    if (table === "reacted" || table === "said") {
      const [owner = ""] = id.split("/");
      const what = table === "said" ? "A line or choice" : "A reaction";
      return `${what} of ${this.ownerOf(owner)} that works only once is spent`;
    }
    const value = valueIn(model, state, variable);
    const thing = this.thingOf(variable);
    if (thing) {
      return `${capitalise(this.the(thing))} ${thing.plural ? "are" : "is"} ${stateWord(table, value)}`;
    }
    const words: Readonly<Record<string, string>> = {
      flag: value ? "is set" : "is cleared",
      counter: `is at ${JSON.stringify(value)}`,
      quest: `is ${isProgress(value) ? value.state : "changed"}`,
    };
    return `${capitalise(this.nameOf(variable))} ${words[table] ?? "has changed"}`;
  }

  trap(before: State, after: State): string {
    return this.hasLeftForGood(before, after)
      ? `${capitalise(this.noWayBack(after))}, and the game cannot be won from there.`
      : "No winning ending can be reached after this.";
  }

  /** Of a game that can never be won. */
  hopelessness(): string {
    const { pack, model, search } = this.prover;
    if (!pack.endings.some(({ win }) => win)) {
      return 'No ending has "win: true".';
    }
    const { variables } = model;
    const prospects = search.relaxation.prospects(startOf(model));
    const places = new Set(
      variables.flatMap(({ table, values }, variable) =>
        table === "place"
          ? (prospects[variable] ?? []).map((value) => values[value])
          : [],
      ),
    );
    const unvisited =
      placeOfPlayer(model) < 0
        ? []
        : pack.rooms
            .filter(({ id }) => !places.has(id))
            .map(({ id }) => this.room(id));
    const detail =
      unvisited.length > 0
        ? ` Nothing leads to ${unvisited.slice(0, 3).join(" or ")}.`
        : "";
    return `No winning ending can be reached, even from the start.${detail}`;
  }

  private lossOfThing(thing: Thing, before: State, after: State): string {
    const { names } = this.whereabouts.story;
    const { holders, room } = this.whereabouts.of(after, thing);
    const subject = capitalise(this.the(thing));
    const [is, stays] = thing.plural ? ["are", "stay"] : ["is", "stays"];
    const [holder] = holders;
    const outermost = holders.at(-1);
    if (room === undefined) {
      const wasThere =
        before === after ||
        this.whereabouts.of(before, thing).room !== undefined;
      return outermost
        ? `${subject} ${is} still needed, and ${is} gone with ${this.the(outermost)}.`
        : `${subject} ${is} still needed, and ${wasThere ? `${is} gone` : "can no longer be had"}.`;
    }
    if (!this.canEnter(after, room)) {
      return `${subject} ${stays} in ${this.room(room)}, which cannot be reached again.`;
    }
    if (
      thing.light &&
      !holder &&
      this.whereabouts.story.world.room(room).dark
    ) {
      return `${subject} ${is} still needed for light, and cannot be found again in the dark of ${this.room(room)}.`;
    }
    return `${subject} ${is} still needed, and cannot be got back from where ${thing.plural ? "they are" : "it is"}, ${holder ? names.within(holder) : `in ${this.room(room)}`}.`;
  }

  private hasLeftForGood(before: State, after: State): boolean {
    return !this.canEnter(after, this.whereabouts.roomOfPlayer(before));
  }

  private noWayBack(after: State): string {
    return `there is no way back from ${this.room(this.whereabouts.roomOfPlayer(after))}`;
  }

  private canEnter(from: State, room: string): boolean {
    const { model, search } = this.prover;
    const place = placeOfPlayer(model);
    const values = search.relaxation.prospects(from)[place];
    return (
      !values ||
      this.whereabouts.roomOfPlayer(from) === room ||
      values.some((value) => model.variables[place]?.values[value] === room)
    );
  }

  private thingOf(variable: number): Thing | undefined {
    const { table = "", id = "" } = this.prover.model.variables[variable] ?? {};
    return table === "place" || table in stateWords
      ? this.whereabouts.story.world.things.get(id)
      : undefined;
  }

  private ownerOf(id: string): string {
    const thing = this.whereabouts.story.world.things.get(id);
    return thing ? this.the(thing) : id === "" ? "the game" : this.room(id);
  }

  private nameOf(variable: number): string {
    const { pack, model } = this.prover;
    return nameOfVariable(
      pack,
      model.variables[variable] ?? { table: "", id: "" },
    );
  }

  private the(thing: Thing): string {
    return this.whereabouts.story.names.the(thing).text;
  }

  private room(id: string): string {
    const name = this.whereabouts.nameOfRoom(id);
    return /^(the|an?) /iu.test(name) ? name : `the ${name}`;
  }
}

const stateWords: Readonly<Record<string, readonly [off: string, on: string]>> =
  {
    open: ["closed", "opened"],
    locked: ["unlocked", "locked"],
    switchedOn: ["switched off", "switched on"],
    worn: ["taken off", "worn"],
  };

function stateWord(table: string | undefined, value: unknown): string {
  return stateWords[table ?? ""]?.[value ? 1 : 0] ?? "changed";
}
