import { Type } from "typebox";
import { Check } from "typebox/schema";
import type { Pack } from "../../pack/schema.ts";
import { untouched } from "../../quests/progress.ts";
import { bounds } from "../../rules/bounds.ts";
import { eachRuleEntry } from "./mentions.ts";

/** The value that stands for all that no rule can tell from it. */
export type Simplify = (table: string, id: string, value: unknown) => unknown;

/** Stands for a counter that has left the range in which the solver follows it. */
export const outOfRange = "out of range";

const CounterRule = Type.Object({
  id: Type.String(),
  amount: Type.Optional(Type.Number()),
  value: Type.Optional(Type.Number()),
  ...bounds,
});

interface Usage {
  readonly tested: number[];
  readonly given: number[];
  gains: number;
  losses: number;
}

function counterUsages(pack: Pack): Map<string, Usage> {
  const usages = new Map<string, Usage>();
  eachRuleEntry(pack, (key, rule) => {
    if (/^(c|addC|setC)ounter$/u.test(key) && Check(CounterRule, rule)) {
      const { id, amount = 1, value = 0, atLeast = 1, atMost = atLeast } = rule;
      const usage = usages.get(id) ?? {
        tested: [],
        given: [],
        gains: 0,
        losses: 0,
      };
      usages.set(id, usage);
      if (key === "counter") {
        usage.tested.push(atLeast, atMost);
      } else if (key === "setCounter") {
        usage.given.push(value);
      } else {
        usage.gains += Math.max(amount, 0);
        usage.losses += Math.max(-amount, 0);
      }
    }
  });
  return usages;
}

/** A counter that only grows is the same to every rule once it has passed the highest bound; likewise one that only falls. */
function simplifyCounter(
  value: number,
  { tested, given, gains, losses }: Usage,
  { start = 0, min, max }: NonNullable<Pack["game"]["counters"]>[string] = {},
): number | typeof outOfRange {
  if (tested.length === 0) {
    return start;
  }
  if (losses === 0) {
    return Math.min(value, Math.max(...tested) + 1);
  }
  if (gains === 0) {
    return Math.max(value, Math.min(...tested) - 1);
  }
  // Room for each gain and each loss twice over, beyond every number that the pack names.
  const named = [start, ...tested, ...given];
  const isFollowed =
    value >= (min ?? Math.min(...named) - 2 * losses) &&
    value <= (max ?? Math.max(...named) + 2 * gains);
  return isFollowed ? value : outOfRange;
}

/** Quicker than `isProgress`, and enough for a quest's record that the engine has just made. */
export function isDone(record: unknown): boolean {
  return (
    typeof record === "object" &&
    record !== null &&
    "state" in record &&
    record.state === "done"
  );
}

/** Merges the values that no rule of this pack can tell apart. */
export function simplifierFor(pack: Pack): Simplify {
  const { counters = {}, levels = [] } = pack.game;
  const usages = counterUsages(pack);
  const ladder = levels.map(({ xp }) => xp).sort((low, high) => low - high);
  let neededXp = 0;
  let losesXp = false;
  eachRuleEntry(pack, (key, value) => {
    if (key === "level" && typeof value === "number") {
      neededXp = Math.max(neededXp, ladder[value - 1] ?? 0);
    }
    losesXp ||= key === "addXp" && Number(value) < 0;
  });
  return (table, id, value) => {
    const usage = table === "counter" ? usages.get(id) : undefined;
    if (usage) {
      return simplifyCounter(Number(value), usage, counters[id]);
    }
    if (table === "xp" && losesXp && neededXp > 0) {
      return Number(value) > 4 * neededXp ? outOfRange : value;
    }
    if (table === "xp") {
      return Math.min(Number(value), neededXp);
    }
    if (table === "turn") {
      return 0;
    }
    return table === "quest" && isDone(value)
      ? { ...untouched, state: "done" }
      : value;
  };
}
