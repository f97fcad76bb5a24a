import type { Lane } from "./lanes.ts";

/** Most rounds halve the number of blocks, so few maps need as many. */
const maxRounds = 12;

/** The space between two lanes, which must stay at least one cell. */
interface Gap {
  readonly before: Lane;
  readonly after: Lane;
  readonly isCorridor: boolean;
}

/**
 * Takes the slack out of corridors. Lanes joined by taut corridors form a
 * block, which slides the way that most of its other corridors pull, and joins
 * the block that stops it.
 */
export function tighten(lanes: readonly Lane[]): void {
  if (lanes.every(({ at, next }) => next.every((to) => to.at === at + 1))) {
    return;
  }
  let gaps: Gap[] = [];
  for (const lane of lanes) lane.block = [lane];
  for (const before of lanes) {
    for (const after of before.next) {
      if (after.at === before.at + 1) join(before, after);
      else gaps.push({ before, after, isCorridor: true });
    }
    for (const after of before.clearOf) {
      gaps.push({ before, after, isCorridor: false });
    }
  }

  for (let round = 0; round < maxRounds; round++) {
    gaps = gaps.filter(({ before, after }) => before.block !== after.block);
    const around = new Map<Lane[], Gap[]>();
    for (const gap of gaps) {
      for (const { block } of [gap.before, gap.after]) {
        const known = around.get(block);
        if (known) known.push(gap);
        else around.set(block, [gap]);
      }
    }
    const closed = [...around].flatMap(([block, near]) => slide(block, near));
    if (closed.length === 0) return;
    for (const gap of closed) {
      if (slackOf(gap) === 0) join(gap.before, gap.after);
    }
  }
}

/** Gives the gap that stopped the block, or none if nothing pulls it. */
function slide(block: readonly Lane[], gaps: readonly Gap[]): Gap | [] {
  const sideOf = (gap: Gap): number => (gap.before.block === block ? 1 : -1);
  let pull = 0;
  for (const gap of gaps) {
    if (gap.isCorridor) pull += sideOf(gap);
  }
  const side = Math.sign(pull);
  let stop: Gap | undefined;
  for (const gap of gaps) {
    if (sideOf(gap) !== side) continue;
    if (!stop || slackOf(gap) < slackOf(stop)) stop = gap;
  }
  if (!stop) return [];
  const distance = side * slackOf(stop);
  for (const lane of block) lane.at += distance;
  return stop;
}

function slackOf({ before, after }: Gap): number {
  return after.at - before.at - 1;
}

function join({ block: a }: Lane, { block: b }: Lane): void {
  if (a === b) return;
  const larger = a.length < b.length ? b : a;
  for (const lane of larger === a ? b : a) {
    lane.block = larger;
    larger.push(lane);
  }
}
