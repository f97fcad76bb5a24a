import { ticksPerSecond } from "../records.ts";
import type { Wording } from "../remarks.ts";
import type { Kinds } from "../kinds.ts";
import type { Improvement } from "../schema.ts";
import type { Settlement } from "../settlement.ts";
import { percent } from "../totals.ts";
import type { TechnologyView } from "../view.ts";
import { improvable, type Sort } from "./numbers.ts";
import { prospectOf } from "./prospects.ts";
import { placeOfStudy } from "./standing.ts";

const labels = {
  gathering: "numberGathering",
  production: "numberProduction",
  training: "numberTraining",
  carrying: "numberCarrying",
  speed: "numberSpeed",
  damage: "numberDamage",
  armour: "numberArmour",
  range: "numberRange",
  sight: "numberSight",
} as const;

function namesOf(
  { content }: Kinds,
  sorts: readonly Sort[],
  ids: readonly string[],
): string {
  return sorts
    .flatMap((sort): readonly { id: string; name: string }[] => content[sort])
    .flatMap(({ id, name }) => (ids.includes(id) ? name : []))
    .join(", ");
}

function benefitOf(
  kinds: Kinds,
  wording: Wording,
  { number, of, add, percent: share }: Improvement,
): string {
  return wording.say(of ? "improvesSome" : "improvesAll", {
    number: wording.say(labels[number]),
    gain: [add && `+${add}`, share && `+${share}%`].filter(Boolean).join(", "),
    names: namesOf(kinds, improvable[number], of ?? []),
  });
}

/** The whole tree, as one seat sees it. */
export function treeView(
  settlement: Settlement,
  seat: number,
  wording: Wording,
): TechnologyView[] {
  const { kinds, knowledge } = settlement;
  return kinds.technologies.all.map(
    ({ written, cost, ticks, requires, rivals }, technology) => {
      const {
        state,
        problem,
        order = null,
      } = prospectOf(settlement, seat, technology);
      const done =
        knowledge.studies.get(placeOfStudy(settlement, seat, technology))
          ?.ticks ?? 0;
      const { improves = [], unlocks = [], at } = written;
      const unlocked = namesOf(kinds, ["buildings", "units"], unlocks);
      return {
        state,
        requires,
        rivals,
        benefits: [
          ...improves.map((one) => benefitOf(kinds, wording, one)),
          ...(unlocked ? [wording.say("unlocks", { names: unlocked })] : []),
        ],
        terms:
          at === undefined
            ? null
            : wording.say("researchTerms", {
                goods: wording.ofGoods(cost) || wording.say("noCost"),
                seconds: Math.ceil(ticks / ticksPerSecond),
                building: namesOf(kinds, ["buildings"], [at]),
              }),
        progress: percent(done, ticks),
        problem: problem ? wording.of(problem) : null,
        order,
      };
    },
  );
}
