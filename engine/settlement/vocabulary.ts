import { Type } from "typebox";
import { bounds, isWithin } from "../rules/bounds.ts";
import { Count, Mapping, Reference } from "../rules/fields.ts";
import {
  entriesFor,
  type ConditionKind,
  type Vocabulary,
} from "../rules/vocabulary.ts";
import { outcomes, type Census } from "./census.ts";
import { none } from "./columns.ts";
import { grant, pay } from "./economy/stores.ts";
import { doorOf } from "./economy/training.ts";
import { addCrowd } from "./people.ts";
import { learn } from "./research/studies.ts";

const { condition, effect } = entriesFor<Census>();

function counting(
  sort: "buildings" | "damaged" | "units" | "enemyBuildings" | "enemyUnits",
  kind: "building" | "unit",
  description: string,
): ConditionKind<Census, { type?: string; atLeast?: number; atMost?: number }> {
  const schema = Mapping(
    { type: Type.Optional(Reference([kind])), ...bounds },
    { shorthand: "type", description },
  );
  return condition(
    schema,
    (census, range) =>
      census.isAway() && isWithin(census.count(sort, range.type), range),
  );
}

/** The conditions that read the player's settlement. None of them holds in the story. */
export const censusConditions: readonly string[] = [
  "seconds",
  "stock",
  "buildings",
  "damaged",
  "units",
  "enemyBuildings",
  "enemyUnits",
  "researched",
];

export const settlementVocabulary: Vocabulary<Census> = {
  conditions: {
    inScenario: condition(
      Reference(["scenario"], "That scenario is being played."),
      (census, id) => census.running.is("", id),
    ),
    scenarioIs: condition(
      Mapping(
        { scenario: Reference(["scenario"]), state: Type.Enum(outcomes) },
        { description: "The scenario was `won` or `lost` when it last ended." },
      ),
      (census, { scenario, state }) => census.results.is(scenario, state),
    ),
    seconds: condition(
      Count("The scenario has run for at least this many seconds.", 0),
      (census, seconds) =>
        census.isAway() && census.count("seconds") >= seconds,
    ),
    stock: condition(
      Mapping(
        { resource: Reference(["resource"]), ...bounds },
        {
          shorthand: "resource",
          description: "The player's stores hold so much of it.",
        },
      ),
      (census, range) =>
        census.isAway() &&
        isWithin(census.count("stock", range.resource), range),
    ),
    researched: condition(
      Reference(
        ["technology"],
        "The player knows the technology, however they came by it.",
      ),
      (census, id) => census.isAway() && census.count("known", id) > 0,
    ),
    buildings: counting(
      "buildings",
      "building",
      "The player has so many finished buildings of the type, or in all.",
    ),
    damaged: counting(
      "damaged",
      "building",
      "So many of the player's buildings of the type, or in all, need repair.",
    ),
    units: counting(
      "units",
      "unit",
      "The player has so many units of the type, or in all.",
    ),
    enemyBuildings: counting(
      "enemyBuildings",
      "building",
      "The player's enemies have so many finished buildings of the type, or in all, seen or not.",
    ),
    enemyUnits: counting(
      "enemyUnits",
      "unit",
      "The player's enemies have so many units of the type, or in all, seen or not.",
    ),
  },
  effects: {
    startScenario: effect(
      Reference(
        ["scenario"],
        "Begins the scenario once this turn, or the scenario being played, is over.",
        { writes: true },
      ),
      (census, id) => {
        census.due.set("", id);
      },
    ),
    addStock: effect(
      Mapping(
        {
          resource: Reference(["resource"], undefined, { writes: true }),
          amount: Type.Integer({ minimum: -100_000, maximum: 100_000 }),
        },
        { description: "Adds to the player's stores, or takes from them." },
      ),
      (census, { resource, amount }) =>
        census.change((settlement) => {
          (amount > 0 ? grant : pay)(
            settlement,
            census.seat,
            settlement.kinds.goods({ [resource]: Math.abs(amount) }),
          );
        }),
    ),
    grantTechnology: effect(
      Reference(
        ["technology"],
        "Teaches the player the technology, whatever it requires, unless they know one that excludes it.",
        { writes: true },
      ),
      (census, id) =>
        census.change((settlement) => {
          learn(
            settlement,
            census.seat,
            settlement.kinds.technologies.positionOf(id),
          );
        }),
    ),
    addUnits: effect(
      Mapping(
        {
          type: Reference(["unit"]),
          amount: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000 })),
        },
        {
          shorthand: "type",
          description:
            "Gives the player units, at their oldest building or beside their first unit.",
        },
      ),
      (census, { type, amount = 1 }) =>
        census.change((settlement) => {
          const { buildings, units, kinds } = settlement;
          const [home] = buildings.estateOf(census.seat).standing;
          const door = home === undefined ? none : doorOf(settlement, home);
          const near =
            door === none
              ? units.columns.tile.get(units.of(census.seat)[0] ?? none)
              : door;
          addCrowd(
            settlement,
            census.seat,
            kinds.units.positionOf(type),
            amount,
            Math.max(0, near),
          );
        }),
    ),
  },
};
