import { Optional } from "typebox";
import {
  Dictionary,
  List,
  Mapping,
  Reference,
  Switch,
} from "../../rules/fields.ts";
import { ranked } from "./bearings.ts";
import type { Council } from "./council.ts";
import { leaf, Whole, type Leaf } from "./leaf.ts";

/** Trains one at a building that is free, if there is housing for it. */
function train(council: Council, kind: number): boolean {
  const { kinds, town, orders, outlook } = council;
  const { cost, written } = kinds.units.at(kind);
  const housing = town.reduce(
    (sum, one) => sum + (one.isSite ? 0 : kinds.buildings.at(one.kind).housing),
    0,
  );
  const school = town.find(
    (building) =>
      !building.isSite &&
      building.inTraining === 0 &&
      kinds.buildings.at(building.kind).trains.includes(kind) &&
      !orders.some(
        (order) => order.type === "train" && order.building === building.id,
      ),
  );
  return (
    school !== undefined &&
    outlook.population() < housing &&
    council.affords(cost) &&
    council.give({ type: "train", building: school.id, kind: written.id }, cost)
  );
}

function unitKinds({ kinds }: Council): number[] {
  return [...kinds.units.all.keys()];
}

/** How many of the enemies in sight a kind does extra damage to. */
function preyOf({ kinds, outlook }: Council, kind: number): number {
  const against = Object.keys(
    kinds.units.at(kind).written.attack?.against ?? {},
  );
  return outlook
    .enemyUnits()
    .filter((enemy) => against.includes(kinds.units.at(enemy.kind).written.id))
    .length;
}

export const trainingTasks: Readonly<Record<string, Leaf>> = {
  train: leaf(
    Mapping(
      {
        type: Reference(["unit"]),
        count: Optional(Whole("1 if left out.", 1)),
      },
      {
        shorthand: "type",
        description: "Trains one if it has fewer than `count`.",
      },
    ),
    (council, { type, count = 1 }) => {
      const kind = council.kinds.units.positionOf(type);
      return council.outlook.countOf(kind) < count && train(council, kind);
    },
  ),
  hire: leaf(
    Mapping(
      {
        upTo: Whole("The most workers."),
        spare: Optional(Whole("3 if left out.")),
      },
      {
        shorthand: "upTo",
        description:
          "Trains up to `upTo` workers: one for each job, and `spare` (3) to carry and build.",
      },
    ),
    (council, { upTo, spare = 3 }) => {
      const { town, kinds, outlook } = council;
      const jobs = town.reduce(
        (sum, { kind }) => sum + kinds.buildings.at(kind).workers,
        0,
      );
      return (
        outlook.workers().length < Math.min(upTo, jobs + spare) &&
        unitKinds(council).some(
          (kind) => kinds.units.at(kind).carries > 0 && train(council, kind),
        )
      );
    },
  ),
  recruit: leaf(
    Mapping(
      {
        upTo: Whole("The most soldiers."),
        mix: Optional(
          Dictionary(Whole("Its share.", 1, 100), "Which soldiers.", "unit"),
        ),
        counter: Switch("Favours what beats the enemies in sight."),
      },
      {
        shorthand: "upTo",
        description:
          "Trains up to `upTo` soldiers, in the shares of `mix` (all kinds alike) as far as it can pay. With `counter` it favours those that beat the enemies in sight.",
      },
    ),
    (council, { upTo, mix, counter }) => {
      const { outlook, kinds } = council;
      const shares = new Map(mix && Object.entries(mix));
      const shareOf = (kind: number): number =>
        mix
          ? (shares.get(kinds.units.at(kind).written.id) ?? 0)
          : Number(council.isSoldier(kind));
      const options = unitKinds(council).filter((kind) => shareOf(kind) > 0);
      const plenty = (kind: number): number =>
        (outlook.countOf(kind) + 1 - (counter ? preyOf(council, kind) : 0)) /
        shareOf(kind);
      return (
        options.reduce((sum, kind) => sum + outlook.countOf(kind), 0) < upTo &&
        ranked(options, plenty).some((kind) => train(council, kind))
      );
    },
  ),
  research: leaf(
    List(
      Reference(["technology"], undefined, { also: ["any"] }),
      "Begins the first of these that is open and that it can pay for. `any` stands for all of them, in a random order.",
    ),
    (council, wanted) => {
      const { technologies } = council.kinds;
      return (
        !council.orders.some(({ type }) => type === "research") &&
        wanted
          .flatMap((id) =>
            technologies.ids.includes(id)
              ? technologies.positionOf(id)
              : ranked([...technologies.all.keys()], () =>
                  council.random(1000),
                ),
          )
          .some((technology) => {
            const { cost } = technologies.at(technology);
            const { state, order } = council.outlook.prospect(technology);
            return (
              state === "open" &&
              order !== undefined &&
              council.affords(cost) &&
              council.give(order, cost)
            );
          })
      );
    },
  ),
};
