import { hasStory } from "../../game/saves/playable.ts";
import { readPack } from "../../node/read-pack.ts";
import { summaryOf } from "../../node/solving/summary.ts";
import { solve } from "../../solver/solve.ts";
import { inertJson, inertLine } from "../inert.ts";
import { diagnosticLines, packFolderOf } from "../pack-argument.ts";
import {
  CommandFailure,
  exitCodes,
  print,
  type Terminal,
} from "../terminal.ts";
import { Typesetter } from "../typesetter.ts";
import { verdictText } from "./verdict-text.ts";

export interface SolveOptions {
  readonly json?: boolean;
}

export async function solvePack(
  path: string,
  { json }: SolveOptions,
  { stdout, stderr }: Terminal,
): Promise<number> {
  const folder = await packFolderOf(path);
  const { pack, diagnostics } = await readPack(folder);
  if (!pack) {
    stderr.write(diagnosticLines(folder, diagnostics));
    return exitCodes.finding;
  }
  if (!hasStory(pack)) {
    throw new CommandFailure(
      `“${pack.game.title}” has no story to solve. Try a settlement with “questhold simulate”.`,
      exitCodes.finding,
    );
  }

  let shown = "";
  const verdict = solve(pack, {
    onProgress({ stage, step, steps }) {
      const line = `[${step}/${steps}] ${inertLine(stage)}\n`;
      if (line !== shown) {
        shown = line;
        stderr.write(line);
      }
    },
  });
  await print(
    stdout,
    json
      ? `${inertJson(JSON.stringify({ ...verdict, puzzles: undefined }))}\n`
      : verdictText(pack, verdict, new Typesetter(stdout)),
  );
  return summaryOf(verdict).tone === "sound"
    ? exitCodes.success
    : exitCodes.finding;
}
