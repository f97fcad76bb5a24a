import { stockOf } from "./economy/stores.ts";
import type { SettlementMessage } from "./messages.ts";
import { ticksPerSecond } from "./records.ts";
import type { Wording } from "./remarks.ts";
import type { Settlement } from "./settlement.ts";
import { sum } from "./totals.ts";
import type { MatchHistory } from "./view.ts";

const secondsPerSample = 15;

const measures: readonly [
  SettlementMessage,
  (settlement: Settlement, seat: number) => number,
][] = [
  ["graphPopulation", ({ units }, seat) => units.population.get(seat)],
  [
    "graphSoldiers",
    ({ units, kinds }, seat) =>
      sum(
        units.census
          .row(seat)
          .filter((_, kind) => kinds.units.at(kind).isSoldier),
      ),
  ],
  [
    "graphBuildings",
    ({ buildings }, seat) => buildings.estateOf(seat).standing.length,
  ],
  ["graphGoods", (settlement, seat) => sum(stockOf(settlement, seat))],
  ["graphKills", ({ combat }, seat) => combat.kills.get(seat)],
];

/** Each measure of the first seat, then of the second, and so on. */
function sampleOf(settlement: Settlement): number[] {
  return settlement.teams.flatMap((_, seat) =>
    measures.map(([, measure]) => measure(settlement, seat)),
  );
}

/** Call at the start of each tick. */
export function keepHistory(settlement: Settlement): void {
  if (settlement.tick % (secondsPerSample * ticksPerSecond) === 0) {
    settlement.history.push(sampleOf(settlement));
  }
}

/** Its last sample is of the present. */
export function historyOf(
  settlement: Settlement,
  wording: Wording,
): MatchHistory {
  const samples = [...settlement.history, sampleOf(settlement)];
  return {
    secondsPerSample,
    measures: measures.map(([label], position) => ({
      label: wording.say(label),
      samples: settlement.teams.map((_, seat) =>
        samples.map((row) => row[seat * measures.length + position] ?? 0),
      ),
    })),
  };
}
