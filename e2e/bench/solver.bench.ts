import { deepStrictEqual } from "node:assert/strict";
import type { Pack } from "../../engine/pack/schema.ts";
import { solve } from "../../engine/solver/solve.ts";
import {
  locksGame,
  lockStyles,
  plantedKinds,
  type LocksOptions,
} from "../../engine/solver/trials/locks.ts";
import { replayFaults } from "../../engine/solver/trials/verdict-faults.ts";
import { packFrom } from "../../engine/solver/trials/written-pack.ts";
import { manor } from "../packs/packs.ts";
import { readSoundPack } from "../packs/reading.ts";
import type { Benchmark, Measurement } from "./measurement.ts";

const rooms = 200;
const lockCounts = [6, 15, 30, 60] as const;

/** Times one solve, and throws unless it proves every ending reachable and finds so many dead ends. */
function measure(title: string, pack: Pack, deadEnds: number): Measurement {
  const start = performance.now();
  const verdict = solve(pack);
  const ours = performance.now() - start;
  console.error(`  ${title}: ${Math.round(ours)} ms`);
  deepStrictEqual(
    {
      complete: verdict.complete,
      winnable: verdict.winnable,
      unreached: pack.endings.filter(
        ({ id }) => !verdict.endings[id]?.reachable,
      ),
      deadEnds: verdict.deadEnds.length,
      faults: replayFaults(pack, verdict),
    },
    { complete: true, winnable: true, unreached: [], deadEnds, faults: [] },
  );
  return {
    name: "solver",
    case: title,
    unit: "ms",
    ours,
    peer: null,
    peerName: null,
  };
}

/** Each row's peer is the time that quadratic growth from the first row would give. */
function measureGrowth(
  game: Pick<LocksOptions, "style" | "planted">,
): Measurement[] {
  const { style, planted } = game;
  const [fewest] = lockCounts;
  let base: number | undefined;
  return lockCounts.map((locks) => {
    const row = measure(
      `${style}, ${locks} locks, ${planted ?? "no dead end"}`,
      packFrom(locksGame({ rooms, locks, seed: 1, ...game })),
      planted ? 1 : 0,
    );
    base ??= row.ours;
    return locks === fewest
      ? row
      : {
          ...row,
          peer: base * (locks / fewest) ** 2,
          peerName: `quadratic from ${fewest} locks`,
        };
  });
}

const benchmark: Benchmark = async () => {
  const pack = await readSoundPack(manor);
  // The manor comes first, so that the smallest locks game is not timed on cold code.
  return [
    measure("the manor", pack, 0),
    ...lockStyles.flatMap((style, at) => [
      ...measureGrowth({ style }),
      ...measureGrowth({
        style,
        planted: plantedKinds[at % plantedKinds.length],
      }),
    ]),
  ];
};

export default benchmark;
