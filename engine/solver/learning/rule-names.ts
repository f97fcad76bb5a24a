import type { Pack } from "../../pack/schema.ts";
import { questOfCell } from "../../quests/tallies.ts";
import type { Trigger } from "../../rules/schema.ts";
import { written } from "../../rules/trace.ts";
import { triggerKeys } from "../../rules/triggers.ts";
import { actionOf } from "../../story/wording.ts";
import type { Command, Variable } from "../model/model.ts";

// What rules are called in the sentence that says why the solver gave up: by the pack's own ids.

export function nameOfCommand(command: Command): string {
  switch (command.kind) {
    case "act": {
      const { actor, verb, object, second, direction, words } = actionOf(
        command.act,
      );
      const parts = [actor, verb, object, second, direction, words];
      return `the command "${parts.filter(Boolean).join(" ")}"`;
    }
    case "choose":
      return `a choice in the dialogue of "${command.person.id}"`;
    case "quest":
      return `the quest "${command.quest}"`;
    case "scenario":
      return `the scenario "${command.scenario}"`;
  }
}

export function nameOfTrigger({ id = "#", when = [] }: Trigger): string {
  return `the trigger ${id.startsWith("#") ? `on ${written(when)}` : `"${id}"`}`;
}

export function nameOfVariable(
  pack: Pack,
  { table, id }: Pick<Variable, "table" | "id">,
): string {
  const [trigger = {}] =
    [...triggerKeys(pack.triggers)].find(([, key]) => key === id) ?? [];
  const names: Readonly<Record<string, string>> = {
    place: `the place of "${id}"`,
    route: `the route of "${id}"`,
    trigger: nameOfTrigger(trigger),
    counter: `the counter "${id}"`,
    quest: `the quest "${id}"`,
    objective: `an objective of the quest "${questOfCell(id)}"`,
    gained: `what the quest "${questOfCell(id)}" has counted`,
    counted: `what the quest "${questOfCell(id)}" has counted`,
    flag: `the flag "${id}"`,
    scenarioResult: `the scenario "${id}"`,
    scenario: "the scenario being played",
    scenarioDue: "the scenario that is due",
    xp: "the player's experience",
    conversation: "the conversations",
  };
  return names[table] ?? `whether "${id}" is ${table}`;
}
