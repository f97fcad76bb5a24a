import type { Puzzle } from "../../../engine/solver/verdict.ts";
import { inLayers, type Picture } from "../../diagram/layers.ts";

export const box = { width: 156, height: 50 };

/** What each puzzle needs, less what it needs anyway by way of another. */
export function directNeeds(puzzles: readonly Puzzle[]): number[][] {
  const ancestors: Set<number>[] = [];
  return puzzles.map(({ needs }) => {
    const indirect = new Set(
      needs.flatMap((need) => [...(ancestors[need] ?? [])]),
    );
    ancestors.push(new Set([...indirect, ...needs]));
    return [...new Set(needs)].filter((need) => !indirect.has(need));
  });
}

/** Layers run down, unless one of them is too long for a row. */
function directionFor(needs: readonly (readonly number[])[]): "TB" | "LR" {
  const depths: number[] = [];
  const breadths: number[] = [];
  for (const own of needs) {
    const depth = Math.max(-1, ...own.map((need) => depths[need] ?? 0)) + 1;
    depths.push(depth);
    breadths[depth] = (breadths[depth] ?? 0) + 1;
  }
  return Math.max(...breadths) > Math.max(6, breadths.length) ? "LR" : "TB";
}

export function layOut(needs: readonly (readonly number[])[]): Picture {
  return inLayers(needs, box, directionFor(needs));
}
