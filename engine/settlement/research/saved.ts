import { Type, type Static } from "typebox";
import { none } from "../columns.ts";
import { Whole } from "../save-parts.ts";
import type { Settlement } from "../settlement.ts";

export const SavedKnowledge = Type.Object({
  /** By seat. */
  known: Type.Array(Type.Array(Type.String())),
  studies: Type.Array(
    Type.Object({ building: Whole, technology: Type.String(), ticks: Whole }),
  ),
});
type SavedKnowledge = Static<typeof SavedKnowledge>;

export function saveKnowledge({
  knowledge,
  kinds,
  seats,
}: Settlement): SavedKnowledge {
  const idOf = (technology: number): string =>
    kinds.technologies.at(technology).written.id;
  return {
    known: Array.from({ length: seats }, (_, seat) =>
      knowledge.of(seat).map(idOf),
    ),
    studies: [...knowledge.studies]
      .sort(([first], [second]) => first - second)
      .map(([building, { technology, ticks }]) => ({
        building,
        technology: idOf(technology),
        ticks,
      })),
  };
}

/** Call it once the buildings are back. `lost` gets the technologies that the pack no longer has. */
export function restoreKnowledge(
  { knowledge, kinds, buildings }: Settlement,
  { known, studies }: SavedKnowledge,
  lost: Set<string>,
): void {
  const find = (id: string): number[] => {
    const technology = kinds.technologies.positionOf(id);
    if (technology === none) {
      lost.add(id);
    }
    return technology === none ? [] : [technology];
  };
  for (const [seat, ids] of known.entries()) {
    ids.flatMap(find).forEach((technology) => knowledge.add(seat, technology));
  }
  for (const { building, technology: id, ticks } of studies) {
    for (const technology of buildings.is(building, "standing")
      ? find(id)
      : []) {
      knowledge.studies.set(building, { technology, ticks });
    }
  }
}
