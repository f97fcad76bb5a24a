import { itemStates, player } from "../../story/schema.ts";
import { findVariable, type Model, type Move } from "./model.ts";
import { firstTestsOf, nodesUnder, type Fact } from "./program.ts";

/** The variable of the player's room or seat, or -1 if it does not matter. */
export function placeOfPlayer(model: Model): number {
  return findVariable(model, "place", player);
}

/** The variables that say where people stand and who is talking. Changing only these is getting about, not getting on. */
export function positionsIn(
  model: Model,
  people: readonly string[],
): Set<number> {
  const walking = new Set([player, ...people]);
  return new Set(
    model.variables.flatMap(({ table, id }, index) =>
      ["conversation", "route", "cameFrom", "seatRoom"].includes(table) ||
      (table === "place" && walking.has(id))
        ? index
        : [],
    ),
  );
}

/** Undefined in a game in which waiting changes nothing. */
export function waitingIn({ moves }: Model): Move | undefined {
  return moves.find(
    ({ command }) =>
      command.kind === "act" &&
      command.act.verb === "wait" &&
      !command.act.actor,
  );
}

export function isWalking({ command }: Move): boolean {
  return command.kind === "act" && command.act.verb === "go";
}

/** The variables that decide whether and where the player can walk. */
export function gatesIn({ moves }: Model): Set<number> {
  return new Set(
    moves.filter(isWalking).flatMap(({ program }) => firstTestsOf(program)),
  );
}

/** The fact that nobody is talking, in a game in which an open conversation holds up neither a walker nor a scenario. */
export function silenceIn(model: Model): Fact[] {
  const variable = findVariable(model, "conversation");
  const value = model.variables[variable]?.values.indexOf("") ?? -1;
  const holdsUp = model.variables.some(
    ({ table }) => table === "scenario" || table === "route",
  );
  return value < 0 || holdsUp ? [] : [{ variable, value }];
}

/** Whether a table says where a thing is, or in what state. */
export function isThingTable(table: string | undefined): boolean {
  return table === "place" || itemStates.some((state) => state === table);
}

/** The variables that say whether a container is open or locked. */
export function lidsIn({ variables }: Model): Set<number> {
  const holders = new Set(
    variables.flatMap(({ table, values }) => (table === "place" ? values : [])),
  );
  return new Set(
    variables.flatMap(({ table, id }, index) =>
      ["open", "locked"].includes(table) && holders.has(id) ? index : [],
    ),
  );
}

export function isScattering({ command }: Move): boolean {
  return command.kind === "act" && ["drop", "put"].includes(command.act.verb);
}

/** By variable. */
export function valuesWrittenBy(
  { variables }: Model,
  moves: readonly Move[],
): Set<number>[] {
  const values = variables.map(() => new Set<number>());
  for (const node of nodesUnder(moves.map(({ program }) => program))) {
    for (const { variable, value } of node.kind === "change"
      ? node.writes
      : []) {
      values[variable]?.add(value);
    }
  }
  return values;
}

/** For each thing that can be put down somewhere new, the places that it comes to without that. */
export function tidyPlacesIn(model: Model): Map<number, Set<number>> {
  const ever = valuesWrittenBy(model, model.moves);
  const tidy = valuesWrittenBy(
    model,
    model.moves.filter((move) => !isScattering(move)),
  );
  return new Map(
    tidy.flatMap((values, variable) =>
      model.variables[variable]?.table === "place" &&
      values.size < (ever[variable]?.size ?? 0)
        ? [[variable, values.add(0)] as const]
        : [],
    ),
  );
}

/** Moves that seldom help, and are possible nearly everywhere. */
export function isUntidy({ command }: Move): boolean {
  return command.kind === "quest"
    ? command.move === "abandon"
    : command.kind === "act" &&
        ["drop", "put", "close", "lock"].includes(command.act.verb);
}
