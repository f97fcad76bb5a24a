import { Game } from "../../engine/game/game.ts";
import { silentIO } from "../../engine/game/silent-io.ts";
import type { GameIO } from "../../engine/game/views.ts";
import { behaviours } from "../../engine/node/test-sources.ts";
import type { Pack } from "../../engine/pack/schema.ts";
import { ticksPerSecond } from "../../engine/settlement/records.ts";
import { townPack } from "../../engine/game/test-town.ts";
import type { Benchmark, Measurement } from "./measurement.ts";
import { mean, quantile } from "./timing.ts";

const seats = 8;
const ticks = 1200;
const landscape = {
  width: 512,
  height: 512,
  ground: "grass",
  terrain: [{ terrain: "water", share: 10 }],
  deposits: [
    { deposit: "tree", share: 12, nearStart: 60 },
    { deposit: "rock", share: 1, nearStart: 10 },
  ],
};

function crowdedPack(units: number): Pack {
  const seat = {
    buildings: ["hall"],
    units: { worker: units / seats },
    stock: { wood: 100, stone: 100 },
  };
  const scenario = {
    id: "crowd",
    title: "Crowd",
    map: { generate: landscape },
    seats: Array<object>(seats).fill(seat),
  };
  return townPack({
    behaviours,
    files: { "settlement/scenarios.yaml": JSON.stringify(scenario) },
  });
}

/** Milliseconds for each tick with its views. AIs build in seven seats, and the player marches its whole crowd to and fro. */
function timeTicks(pack: Pack): number[] {
  let home = { x: 0, y: 0 };
  const io: GameIO = {
    ...silentIO,
    setMap: (map) =>
      (home = (map.kind === "tiles" && map.setting?.home) || home),
  };
  const game = Game.start(
    { pack, io },
    { playerName: "Ada", seed: 1, tutorial: false },
  );
  const units = Array.from(
    { length: game.hud().settlement?.population ?? 0 },
    (_, id) => id,
  );
  return Array.from({ length: ticks }, (_, tick) => {
    const start = performance.now();
    if (tick % 400 === 0) {
      game.submit({
        type: "order",
        order: {
          type: "move",
          units,
          ...(tick % 800 === 0 ? { x: 256, y: 256 } : home),
        },
      });
    }
    game.tick(1);
    return performance.now() - start;
  });
}

const benchmark: Benchmark = () => {
  const rows = [1000, 10_000].flatMap((units) => {
    const times = timeTicks(crowdedPack(units));
    const row = (which: string, ours: number): Measurement => ({
      name: "town",
      case: `${which} tick of ${units.toLocaleString("en")} workers on 512 × 512 tiles`,
      unit: "ms",
      ours,
      peer: 1000 / ticksPerSecond,
      peerName: "real time",
    });
    return [
      row("the mean", mean(times)),
      row("the 99th percentile", quantile(times, 0.99)),
    ];
  });
  return Promise.resolve(rows);
};

export default benchmark;
