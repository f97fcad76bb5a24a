import type { Wording } from "../remarks.ts";
import type { Settlement } from "../settlement.ts";
import type { PanelAction } from "../view.ts";
import { obstacleInTree } from "./standing.ts";

/** A button of a panel, before its order has been judged. */
export type Offer = Pick<PanelAction, "label" | "order"> &
  Partial<Pick<PanelAction, "sprite" | "detail">>;

/** A building's buttons for research: to give up what it is at, or to begin what the tree allows there. */
export function researchOffers(
  settlement: Settlement,
  building: number,
  wording: Wording,
): Offer[] {
  const { buildings, kinds, knowledge } = settlement;
  const { kind, seat } = buildings.columns;
  if (knowledge.studies.has(building)) {
    return [
      {
        label: wording.say("actionCancelResearch"),
        order: { type: "cancelResearch", building },
      },
    ];
  }
  return kinds.technologies.all
    .filter(
      ({ at }, technology) =>
        at === kind.get(building) &&
        !obstacleInTree(settlement, seat.get(building), technology),
    )
    .map(({ written, cost, rivals }) => ({
      label: wording.say("actionResearch", { technology: written.name }),
      order: { type: "research", building, technology: written.id },
      sprite: written.sprite ?? null,
      detail:
        [
          wording.ofGoods(cost),
          ...rivals.map((rival) =>
            wording.say("rulesOut", {
              technology: kinds.technologies.at(rival).written.name,
            }),
          ),
        ]
          .filter(Boolean)
          .join("; ") || null,
    }));
}
