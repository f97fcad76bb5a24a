import { Optional, Type } from "typebox";
import { bounds } from "./bounds.ts";
import {
  Conditions,
  Count,
  Effects,
  Mapping,
  Reference,
  Text,
} from "./fields.ts";
import type { Rules } from "./rules.ts";
import { entriesFor, type Vocabulary } from "./vocabulary.ts";

const { condition, effect } = entriesFor<Rules>();
const writes = { writes: true };

export const coreVocabulary: Vocabulary<Rules> = {
  conditions: {
    flag: condition(Reference(["flag"], "The flag is set."), (rules, flag) =>
      rules.flags.get(flag),
    ),
    counter: condition(
      Mapping(
        { id: Reference(["counter"]), ...bounds },
        {
          shorthand: "id",
          description:
            "The counter is within the bounds; with none, at least 1.",
        },
      ),
      (rules, range) => rules.counters.isWithin(range),
    ),
    level: condition(
      Count("The player has reached this level, counting from 1.", 1),
      (rules, level) => rules.levels.hasReached(level),
    ),
    chance: condition(
      Mapping(
        {
          percent: Type.Number({ minimum: 0, maximum: 100 }),
          rule: Optional(Type.String()),
        },
        {
          shorthand: "percent",
          site: "rule",
          description:
            "Holds this percentage of the time. The seed, the turn and the rule decide.",
        },
      ),
      (rules, chance) => rules.isLucky(chance),
    ),
    not: condition(
      Conditions("The condition does not hold; of a list, not all of them."),
      (rules, all) => !rules.holds(all),
    ),
    any: condition(Conditions("At least one holds."), (rules, any) =>
      any.some((one) => rules.holds([one])),
    ),
    all: condition(Conditions("All hold."), (rules, all) => rules.holds(all)),
  },
  effects: {
    say: effect(Text("Shows the text."), (rules, text) => {
      rules.narrator.say(text);
    }),
    setFlag: effect(
      Reference(["flag"], "Sets the flag.", writes),
      (rules, flag) => {
        rules.flags.set(flag, true);
      },
    ),
    clearFlag: effect(
      Reference(["flag"], "Clears the flag."),
      (rules, flag) => {
        rules.flags.set(flag, false);
      },
    ),
    addCounter: effect(
      Mapping(
        {
          id: Reference(["counter"], undefined, writes),
          amount: Optional(Type.Integer()),
        },
        {
          shorthand: "id",
          description: "Adds to a counter; 1 if no amount is given.",
        },
      ),
      (rules, { id, amount = 1 }) => {
        rules.counters.set(id, rules.counters.get(id) + amount);
      },
    ),
    setCounter: effect(
      Mapping(
        {
          id: Reference(["counter"], undefined, writes),
          value: Type.Integer(),
        },
        { description: "Sets a counter." },
      ),
      (rules, { id, value }) => {
        rules.counters.set(id, value);
      },
    ),
    addXp: effect(Count("Adds experience."), (rules, amount) => {
      rules.levels.add(amount);
    }),
    emit: effect(
      Mapping(
        {
          event: Reference(["event"], undefined, writes),
          amount: Optional(Type.Number()),
        },
        {
          shorthand: "event",
          description: "Sends an event, which objectives can count.",
        },
      ),
      (rules, { event, amount }) => {
        rules.emit({ name: event, amount });
      },
    ),
    if: effect(
      Mapping(
        {
          when: Conditions(),
          then: Optional(Effects()),
          else: Optional(Effects()),
        },
        {
          description: "Runs `then` if the conditions hold, otherwise `else`.",
        },
      ),
      (rules, branches) => {
        rules.run(rules.holds(branches.when) ? branches.then : branches.else);
      },
    ),
    end: effect(
      Reference(
        ["ending"],
        "Ends the game, and stops the remaining effects.",
        writes,
      ),
      (rules, ending) => {
        rules.endings.reach(ending);
      },
    ),
  },
};
