import { Dictionary, Reference } from "../../rules/fields.ts";
import { leaf, Whole, type Leaf } from "./leaf.ts";

const Least = Whole("At least so many.");

function hasAll(
  wanted: Readonly<Record<string, number>>,
  countOf: (id: string) => number,
): boolean {
  return Object.entries(wanted).every(([id, least]) => countOf(id) >= least);
}

/** The leaves that give no orders. */
export const questions: Readonly<Record<string, Leaf>> = {
  after: leaf(
    Whole("Test: so many seconds have passed."),
    (council, seconds) => council.seconds() >= seconds,
  ),
  every: leaf(
    Whole("Test: holds once in so many seconds.", 1),
    (council, seconds) => council.isDue(seconds),
  ),
  chance: leaf(
    Whole("Test: holds so many times in 100.", 0, 100),
    (council, percent) => council.random(100) < percent,
  ),
  hasStock: leaf(
    Dictionary(Least, "Test: it has these goods left to spend.", "resource"),
    ({ means, kinds }, wanted) =>
      hasAll(wanted, (id) => means[kinds.resources.positionOf(id)] ?? 0),
  ),
  hasBuildings: leaf(
    Dictionary(
      Least,
      "Test: it has these buildings, or sites for them.",
      "building",
    ),
    (council, wanted) =>
      hasAll(
        wanted,
        (id) => council.owned(({ written }) => written.id === id).length,
      ),
  ),
  hasUnits: leaf(
    Dictionary(Least, "Test: it has these units.", "unit"),
    ({ outlook, kinds }, wanted) =>
      hasAll(wanted, (id) => outlook.countOf(kinds.units.positionOf(id))),
  ),
  hasSoldiers: leaf(
    Whole("Test: it has so many units that fight and do not carry."),
    (council, least) =>
      council.units.filter(({ kind }) => council.isSoldier(kind)).length >=
      least,
  ),
  hasAllies: leaf(
    Whole("Test: so many other seats of its team are still in the game."),
    ({ outlook }, least) => outlook.allies().length >= least,
  ),
  knows: leaf(
    Reference(["technology"], "Test: it has this technology."),
    ({ outlook, kinds }, id) =>
      outlook.prospect(kinds.technologies.positionOf(id)).state === "known",
  ),
};
