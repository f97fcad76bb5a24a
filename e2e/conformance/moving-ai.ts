import { Navigation } from "../../engine/settlement/paths/navigation.ts";
import { walk } from "../../engine/settlement/paths/test-walk.ts";
import type { Check, Outcome } from "./check.ts";
import { type GridMap, isOptimal, readMovingAi } from "./moving-ai-files.ts";

const faultsShown = 3;

export const movingAi: Check = {
  name: "Shortest paths on the Moving AI maps",
  data: "movingai",
  run(path) {
    try {
      const outcomes = readMovingAi(path).map(judge);
      return {
        passed: outcomes.every(({ passed }) => passed),
        findings: outcomes.flatMap(({ findings }) => findings),
      };
    } catch (error) {
      return { passed: false, findings: [String(error)] };
    }
  },
};

function judge(map: GridMap): Outcome {
  const { name, width, height, isOpen, queries } = map;
  const navigation = new Navigation(width, height, (tile) => !isOpen(tile));
  const faults = queries.flatMap((query) => {
    const { from, to } = query;
    const corners = navigation.findPath(from, to);
    const length = corners ? walk(map, from, to, corners) : Infinity;
    return isOptimal(length, query)
      ? []
      : [`  tile ${from} to ${to}: ${length}, not ${query.length}`];
  });
  return {
    passed: faults.length === 0,
    findings: [
      `${name}: ${queries.length - faults.length} of ${queries.length} paths are legal and optimal`,
      ...faults.slice(0, faultsShown),
    ],
  };
}
