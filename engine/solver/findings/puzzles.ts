import {
  differences,
  endingVariable,
  isOver,
  startOf,
  trailOf,
  valueIn,
  type Command,
  type Model,
  type State,
} from "../model/model.ts";
import type { Node } from "../model/program.ts";
import { isWalking } from "../model/roles.ts";
import type { Prover } from "../prover.ts";
import type { Puzzle } from "../verdict.ts";
import type { TypedRoute } from "./routes.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** What changes on a mere walk: who and what comes along, and the engine's notes of it. */
const wake = ["place", "trigger", "visited", "cameFrom"];

/** The deeds of the winning routes, each with the earlier ones that brought about what it needed. */
export function puzzlesOf(
  { model, search }: Prover,
  whereabouts: Whereabouts,
  routes: readonly TypedRoute[],
): Puzzle[] {
  const puzzles: Puzzle[] = [];
  const ancestors: Set<number>[] = [];
  const known = new Map<Command, Map<string, number>>();
  for (const { steps, lines } of routes) {
    /** The puzzles that gave each variable its value. */
    const makers = new Map<number, readonly number[]>();
    /** What it took to get to each room, and to the line that is open. */
    const ways = new Map<string, readonly number[]>();
    let talk: readonly number[] = [];
    steps.forEach((step, index) => {
      const before = steps[index - 1]?.state ?? startOf(model);
      const room = whereabouts.roomOfPlayer(before);
      const trail = trailOf(before, step).map(({ node }) => node);
      const isChange = ({ kind }: Node): boolean => kind === "change";
      const { command } = step.move;
      const needsUpTo = (end: number): number[] => [
        ...(ways.get(room) ?? []),
        ...(command.kind === "choose" ? talk : []),
        ...trail
          .slice(0, end)
          .flatMap((node) =>
            node.kind === "test" ? (makers.get(node.variable) ?? []) : [],
          ),
      ];
      let needs = needsUpTo(trail.findLastIndex(isChange));
      // What happens on arrival is not what it took to get there.
      const passage = needsUpTo(trail.findIndex(isChange));
      const changed = differences(before, step.state).filter(
        (variable) =>
          !search.positions.has(variable) &&
          !isTicking(
            model.variables[variable]?.table,
            valueIn(model, step.state, variable),
          ),
      );
      const arrival = whereabouts.roomOfPlayer(step.state);
      const isWalk = isWalking(step.move);
      const isDeed = isWalk
        ? isWalkTheDeed(model, before, step.state, changed)
        : changed.length > 0;
      if (isDeed) {
        const same = known.get(command) ?? new Map<string, number>();
        known.set(command, same);
        const effect = changed
          .map((variable) => `${variable}=${step.state[variable] ?? 0}`)
          .join();
        const number = same.get(effect) ?? puzzles.length;
        if (number === puzzles.length) {
          const indirect = new Set(
            needs.flatMap((need) => [...(ancestors[need] ?? [])]),
          );
          const { story } = whereabouts;
          const line = lines[index]?.[0] ?? "play the scenario";
          const onward =
            isWalk && arrival !== room
              ? ` to ${whereabouts.nameOfRoom(arrival)}`
              : "";
          ancestors.push(new Set([...indirect, ...needs]));
          puzzles.push({
            command:
              command.kind === "choose"
                ? `“${story.rules.narrator.plain(command.choice.text)}”`
                : line + onward,
            room: whereabouts.nameOfRoom(room),
            needs: [...new Set(needs)].filter((need) => !indirect.has(need)),
            ...(isOver(step.state) && {
              ending: String(valueIn(model, step.state, endingVariable)),
            }),
          });
        }
        same.set(effect, number);
        needs = [number];
      }
      const made = [...new Set(needs)];
      changed.forEach((variable) => makers.set(variable, made));
      ways.set(
        arrival,
        ways.get(arrival) ??
          (arrival === room
            ? []
            : isWalk && !isDeed
              ? [...new Set(passage)]
              : made),
      );
      talk = needs;
    });
  }
  return puzzles;
}

/** It is not if a delay merely runs out on the way. A trigger's value is negative unless its delay is running. */
function isWalkTheDeed(
  model: Model,
  before: State,
  after: State,
  changed: readonly number[],
): boolean {
  const tableOf = (variable: number): string =>
    model.variables[variable]?.table ?? "";
  return (
    isOver(after) ||
    (changed.some((variable) => !wake.includes(tableOf(variable))) &&
      !changed.some(
        (variable) =>
          tableOf(variable) === "trigger" &&
          Number(valueIn(model, before, variable)) >= 0,
      ))
  );
}

/** A delay that has run for another turn is no deed. */
function isTicking(table: string | undefined, value: unknown): boolean {
  return table === "trigger" && Number(value) > 0;
}
