import { duel, playOut } from "../../engine/game/test-duel.ts";
import { ticksOf } from "../../engine/settlement/kinds.ts";
import { valley } from "../packs/packs.ts";
import { readSoundPack } from "../packs/reading.ts";
import type { Benchmark, Measurement } from "./measurement.ts";
import { quantile } from "./timing.ts";

const mostMinutes = 60;
const strengths = ["easy", "normal", "hard"];

interface Result {
  readonly winner: number | null;
  readonly minutes: number;
}

function row(
  which: string,
  unit: string,
  ours: number,
  most: number | null = null,
): Measurement {
  return {
    name: "ai",
    case: which,
    unit,
    ours,
    peer: most,
    peerName: most === null ? null : "the most allowed",
  };
}

const benchmark: Benchmark = async () => {
  const pack = await readSoundPack(valley);
  const play = (count: number, seats: (seed: number) => string[]): Result[] =>
    Array.from({ length: count }, (_, index) => {
      const match = duel(pack, index + 1, seats(index + 1));
      const winner = playOut(match, mostMinutes);
      return { winner, minutes: match.settlement.tick / ticksOf(60) };
    });
  /** The favourite changes seats with each seed. */
  const upsets = (
    favourite: string,
    other: string,
    most: number | null,
  ): Measurement => {
    const results = play(10, (seed) =>
      seed % 2 === 1 ? [favourite, other] : [other, favourite],
    );
    const lost = results.filter(({ winner }, index) => winner !== index % 2);
    return row(
      `${favourite} fails to beat ${other}, of 10`,
      "matches",
      lost.length,
      most,
    );
  };
  // Equals are the likeliest to draw, so these also show whether matches end.
  const mirrors = play(40, (seed) =>
    Array<string>(2).fill(strengths[seed % strengths.length] ?? ""),
  );
  const endless = (results: Result[]): number =>
    results.filter(({ winner }) => winner === null).length;
  const wins = [0, 1].map(
    (seat) => mirrors.filter(({ winner }) => winner === seat).length,
  );
  const lengths = mirrors.map(({ minutes }) => minutes);
  return [
    row(
      `no winner in ${mostMinutes} minutes, of the first 20 mirrors`,
      "matches",
      endless(mirrors.slice(0, 20)),
    ),
    row(
      `no winner in ${mostMinutes} minutes, of all 40 mirrors`,
      "matches",
      endless(mirrors),
    ),
    row(
      "wins of the luckier seat, of 40 mirrors",
      "matches",
      Math.max(...wins),
      28,
    ),
    row("the median mirror", "game minutes", quantile(lengths, 0.5)),
    row(
      "the longest mirror",
      "game minutes",
      Math.max(...lengths),
      mostMinutes,
    ),
    upsets("hard", "easy", 1),
    upsets("hard", "normal", null),
    upsets("normal", "easy", null),
    upsets("easy", "none", null),
  ];
};

export default benchmark;
