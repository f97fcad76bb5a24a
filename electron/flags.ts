import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { seedOf } from "../engine/rules/chance.ts";
import type { Result } from "../engine/rules/result.ts";

export interface Flags {
  /** Both folders are absolute. */
  readonly userDataDirectory: string | null;
  readonly pack: string | null;
  readonly seed: number | null;
  /** Lets the page step a settlement's ticks. */
  readonly testHooks: boolean;
}

const options = {
  "user-data-dir": { type: "string" },
  pack: { type: "string" },
  seed: { type: "string" },
} as const;

/** Picks the app's flags out of a command line that may also hold Chromium's. */
export function readFlags(commandLine: readonly string[]): Result<Flags> {
  const { values } = parseArgs({ args: commandLine, options, strict: false });
  const given = new Map<string, string>();
  for (const name of Object.keys(options)) {
    const value = values[name];
    if (value === undefined) {
      continue;
    }
    if (typeof value !== "string" || value === "" || value.startsWith("--")) {
      return { ok: false, code: "flag", reason: `--${name} needs a value.` };
    }
    given.set(name, value);
  }

  const seed = given.get("seed");
  if (seed !== undefined && seedOf(seed) === undefined) {
    const reason = `--seed must be a whole number, not “${seed}”.`;
    return { ok: false, code: "flag", reason };
  }
  const folder = (name: string): string | null => {
    const path = given.get(name);
    return path === undefined ? null : resolve(path);
  };
  return {
    ok: true,
    value: {
      userDataDirectory: folder("user-data-dir"),
      pack: folder("pack"),
      seed: seed === undefined ? null : Number(seed),
      testHooks: commandLine.includes("--test-hooks"),
    },
  };
}
