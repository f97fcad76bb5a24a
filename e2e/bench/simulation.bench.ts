/*
 * What is counted: a whole tick of a game, with the orders that fall in it and the first seat's views.
 * The fallen are replaced every second, so the crowd keeps its size. Counting who does what is not timed.
 * Times are of the processor, over all threads, so waiting for a core is left out and collecting garbage is not.
 */
import { Game } from "../../engine/game/game.ts";
import { silentIO } from "../../engine/game/silent-io.ts";
import { armsFiles, settlementOf } from "../../engine/game/test-battle.ts";
import { townPack } from "../../engine/game/test-town.ts";
import { behaviours } from "../../engine/node/test-sources.ts";
import { isEngaged } from "../../engine/settlement/combat/fighting.ts";
import { obey } from "../../engine/settlement/orders.ts";
import { addCrowd } from "../../engine/settlement/people.ts";
import { ticksPerSecond } from "../../engine/settlement/records.ts";
import type { Settlement } from "../../engine/settlement/settlement.ts";
import type { Benchmark, Measurement } from "./measurement.ts";
import { mean, quantile } from "./timing.ts";

const seats = 8;
const side = 512;
const squadSize = 25;
/** Of every 20 squads, so many fight and so many march. The others are workers. */
const [fighting, marching] = [6, 11];
const [warmUp, ticks] = [200, 2000];
const scenario = {
  id: "war",
  title: "War",
  map: {
    generate: {
      width: side,
      height: side,
      ground: "grass",
      terrain: [{ terrain: "water", share: 10 }],
      deposits: [{ deposit: "tree", share: 12, nearStart: 60 }],
    },
  },
  seats: Array.from({ length: seats }, (_, seat) => ({
    team: 1 + (seat % 2),
    strategy: "none",
    buildings: ["hall", "cutter", "cutter", "tower"],
  })),
};
/** Nobody wins before the time is up. */
const buildings = armsFiles["settlement/buildings.yaml"].replace(
  "vital: true, ",
  "",
);

interface Squad {
  readonly seat: number;
  readonly role: "fight" | "march" | "work";
  readonly home: number;
  units: number[];
}

interface Run {
  /** Milliseconds for each tick. */
  readonly times: number[];
  /** Mean shares of the units. */
  readonly moving: number;
  readonly fighting: number;
  readonly kills: number;
}

/** Raises squads all over the map, keeps them at strength, and gives them their orders. */
class Commander {
  private readonly squads: Squad[] = [];
  private state = 1;

  constructor(
    private readonly settlement: Settlement,
    units: number,
  ) {
    const { land, buildings } = settlement;
    let field = 0;
    for (let number = 0; number < units / squadSize; number++) {
      const place = number % 20;
      const role =
        place < fighting
          ? "fight"
          : place < fighting + marching
            ? "march"
            : "work";
      const seat = number % seats;
      // Squads that fight come in pairs, of the two teams.
      field = role === "fight" && seat % 2 === 1 ? field : this.anywhere();
      const hall = buildings.areaOf(buildings.estateOf(seat).standing[0] ?? 0);
      const home = role === "work" ? land.tileAt(hall.x, hall.y) : field;
      this.squads.push({ seat, role, home, units: [] });
    }
  }

  /** Each squad has its turn once a second. */
  command(): void {
    const { tick } = this.settlement;
    this.squads
      .filter((_, number) => (number + tick) % ticksPerSecond === 0)
      .forEach((squad) => this.lead(squad));
  }

  private lead(squad: Squad): void {
    const { settlement } = this;
    const { units, land, kinds } = settlement;
    const { seat, role, home } = squad;
    squad.units = squad.units.filter((unit) => units.exists(unit));
    while (squad.units.length < squadSize) {
      const unit = units.count;
      const kind =
        role === "work"
          ? "worker"
          : (["guard", "bow", "horse"][unit % 3] ?? "");
      addCrowd(settlement, seat, kinds.units.positionOf(kind), 1, home);
      squad.units.push(unit);
    }
    const idle = squad.units.filter((unit) => !units.errands.has(unit));
    if (role !== "work" && idle.length > 0) {
      const goal = role === "fight" ? home : this.anywhere();
      obey(settlement, seat, {
        type: role === "fight" ? "attackMove" : "move",
        units: idle,
        x: land.xOf(goal),
        y: land.yOf(goal),
      });
    }
  }

  /** An open tile. */
  private anywhere(): number {
    do {
      this.state = (this.state * 48_271) % (2 ** 31 - 1);
    } while (
      !this.settlement.land.navigation.isOpen(this.state % (side * side))
    );
    return this.state % (side * side);
  }
}

function run(count: number): Run {
  const pack = townPack({
    behaviours,
    files: {
      ...armsFiles,
      "settlement/buildings.yaml": buildings,
      "settlement/scenarios.yaml": JSON.stringify(scenario),
    },
  });
  const game = Game.start(
    { pack, io: silentIO },
    { playerName: "Ada", seed: 1, tutorial: false },
  );
  const settlement = settlementOf(game);
  const { units, combat } = settlement;
  const commander = new Commander(settlement, count);
  const times: number[] = [];
  const totals = { moving: 0, fighting: 0 };
  for (let tick = -warmUp; tick < ticks; tick++) {
    const start = process.cpuUsage();
    commander.command();
    game.tick(1);
    if (tick >= 0) {
      const { user, system } = process.cpuUsage(start);
      times.push((user + system) / 1000);
      for (let unit = 0; unit < units.count; unit++) {
        if (isEngaged(settlement, unit)) {
          totals.fighting++;
        } else if (
          units.exists(unit) &&
          units.columns.tile.get(unit) !== units.columns.next.get(unit)
        ) {
          totals.moving++;
        }
      }
    }
  }
  const result = {
    times,
    moving: totals.moving / ticks / count,
    fighting: totals.fighting / ticks / count,
    kills: settlement.teams.reduce(
      (sum, _, seat) => sum + combat.kills.get(seat),
      0,
    ),
  };
  if (
    settlement.tick !== warmUp + ticks ||
    result.moving < 0.5 ||
    result.fighting < 0.2
  ) {
    throw new Error(
      `The load is too light: ${settlement.tick} ticks, with shares of ${result.moving} moving and ${result.fighting} fighting.`,
    );
  }
  return result;
}

const benchmark: Benchmark = () => {
  const [large, small] = [run(10_000), run(1000)];
  const row = (
    which: string,
    ours: number,
    peer = 1000 / ticksPerSecond,
    peerName = "real time",
  ): Measurement => ({
    name: "simulation",
    case: which,
    unit: "ms",
    ours,
    peer,
    peerName,
  });
  const rows = (
    units: string,
    { times, moving, fighting, kills }: Run,
  ): Measurement[] => {
    const slow = quantile(times, 0.99);
    return [
      row(
        `the mean tick of ${units} units: ${Math.round(100 * moving)} % moving, ${Math.round(100 * fighting)} % fighting, ${kills} killed`,
        mean(times),
      ),
      row(`the 99th percentile of ${units}`, slow),
      row(
        `the mean of the slowest 1 % of ${units}`,
        mean(times.filter((time) => time >= slow)),
      ),
    ];
  };
  return Promise.resolve([
    ...rows("1,000", small),
    ...rows("10,000", large),
    row(
      "the mean tick of 10,000",
      mean(large.times),
      mean(small.times),
      "that of 1,000",
    ),
  ]);
};

export default benchmark;
