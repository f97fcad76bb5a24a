import { readPack } from "../node/read-pack.ts";
import type { Diagnostic } from "../pack/diagnostic.ts";
import { inertJson, inertLine } from "./inert.ts";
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

function sourceLine({ line, source }: Diagnostic): string {
  return source === undefined
    ? ""
    : `${String(line).padStart(6)} | ${inertLine(source)}\n`;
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
    // Scripts and editors count on one line for each message.
    const lines = diagnostics.map(
      (diagnostic) =>
        diagnosticLines(folder, [diagnostic]) +
        (stdout.isTTY ? sourceLine(diagnostic) : ""),
    );
    await print(stdout, lines.join(""));
    stderr.write(`${tally(diagnostics)}.\n`);
  }
  return pack ? exitCodes.success : exitCodes.finding;
}
