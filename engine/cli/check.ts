import { readPack } from "../node/read-pack.ts";
import type { Diagnostic } from "../pack/diagnostic.ts";
import { inertJson } from "./inert.ts";
import { diagnosticLines, packFolderOf } from "./pack-argument.ts";
import { exitCodes, print, type Terminal } from "./terminal.ts";

export interface CheckOptions {
  readonly json?: boolean;
}

function tally(diagnostics: readonly Diagnostic[]): string {
  const counts = ["error", "warning"].flatMap((kind) => {
    const { length } = diagnostics.filter(({ severity }) => severity === kind);
    return length === 0 ? [] : `${length} ${kind}${length === 1 ? "" : "s"}`;
  });
  return counts.join(", ") || "No problems found";
}

export async function check(
  path: string,
  { json }: CheckOptions,
  { stdout, stderr }: Terminal,
): Promise<number> {
  const folder = await packFolderOf(path);
  const { pack, diagnostics } = await readPack(folder);
  if (json) {
    const fields = ["file", "line", "column", "severity", "message"];
    await print(stdout, `${inertJson(JSON.stringify(diagnostics, fields))}\n`);
  } else {
    await print(stdout, diagnosticLines(folder, diagnostics));
    stderr.write(`${tally(diagnostics)}.\n`);
  }
  return pack ? exitCodes.success : exitCodes.finding;
}
