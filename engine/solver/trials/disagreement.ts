import { solve } from "../solve.ts";
import { plainSearch } from "./plain-search.ts";
import { proofFaults } from "./proof-faults.ts";
import { randomPack } from "./random-pack.ts";
import { shrink } from "./shrink.ts";
import { replayFaults, searchFaults } from "./verdict-faults.ts";
import { packFrom, type PackFiles } from "./written-pack.ts";

export interface Trial {
  readonly kind:
    "skipped" | "crashed" | "unwinnable" | "withDeadEnd" | "withoutDeadEnd";
  readonly faults: readonly string[];
}

export interface TrialOptions {
  /** A pack in which the plain search finds more states is skipped. */
  readonly stateCap?: number;
  readonly shrinks?: boolean;
}

/** Sets the solver against the plain search on one pack. */
export function trial(files: PackFiles, stateCap?: number): Trial {
  const pack = packFrom(files);
  let stage = "The plain search";
  try {
    const findings = plainSearch(pack, stateCap);
    if (!findings) {
      return { kind: "skipped", faults: [] };
    }
    stage = "The solver";
    const verdict = solve(pack);
    stage = "A replay";
    const ifWinnable = findings.hasDeadEnd ? "withDeadEnd" : "withoutDeadEnd";
    return {
      kind: findings.winnable ? ifWinnable : "unwinnable",
      faults: [
        ...searchFaults(pack, verdict, findings),
        ...replayFaults(pack, verdict),
        ...(findings.hasDeadEnd ? proofFaults(pack) : []),
      ],
    };
  } catch (error) {
    const cause = error instanceof Error ? error.stack : undefined;
    return {
      kind: "crashed",
      faults: [`${stage} threw: ${cause ?? String(error)}`],
    };
  }
}

function kindOf(fault = ""): string | undefined {
  return fault.split(":")[0];
}

/** The faults on one random pack, and the pack as an argument for `packFrom`. Null if there are none. */
export function disagreement(
  seed: number,
  { stateCap, shrinks = true }: TrialOptions = {},
): string | null {
  const faultsIn = (files: PackFiles): readonly string[] =>
    trial(files, stateCap).faults;
  const whole = randomPack(seed);
  const [first] = faultsIn(whole);
  if (first === undefined) {
    return null;
  }
  const files = shrinks
    ? shrink(whole, (less) =>
        faultsIn(less).some((fault) => kindOf(fault) === kindOf(first)),
      )
    : whole;
  return [
    `Seed ${seed}`,
    ...faultsIn(files),
    ...Object.entries(files).flatMap(([name, text]) =>
      text === "[]" ? [] : `  ${name}: \`${text}\`,`,
    ),
  ].join("\n");
}
