import { hasStory } from "../../game/saves/playable.ts";
import { SolverThread } from "../../node/solving/solver-thread.ts";
import { summaryOf } from "../../solver/summary.ts";
import type { Pack } from "../../pack/schema.ts";
import type { Verdict } from "../../solver/verdict.ts";
import { inertJson, inertLine } from "../inert.ts";
import { soundPack } from "../sound-pack.ts";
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

function undecided({ endings, quests }: Pack, obstacle: string): Verdict {
  return {
    complete: false,
    winnable: null,
    states: 0,
    endings: Object.fromEntries(
      endings.map(({ id }) => [id, { reachable: null }]),
    ),
    deadEnds: [],
    quests: Object.fromEntries(
      quests.map(({ id }) => [id, { finishable: null }]),
    ),
    obstacle,
    puzzles: [],
  };
}

/** In a worker, so that running out of memory is an answer and not a crash. */
async function search(
  pack: Pack,
  { stderr, solverFile }: Terminal,
): Promise<Verdict> {
  let shown = "";
  const found = await new SolverThread({
    workerFile: solverFile,
    json: JSON.stringify(pack),
    megabytes: 2048,
    idleLife: 0,
    onProgress({ stage, step, steps }) {
      const line = `[${step}/${steps}] ${inertLine(stage)}\n`;
      if (line !== shown) {
        shown = line;
        stderr.write(line);
      }
    },
  }).solve();
  if (!found.ok && found.code !== "outOfMemory") {
    throw new CommandFailure(found.reason, exitCodes.finding);
  }
  return found.ok ? found.value : undecided(pack, found.reason);
}

export async function solvePack(
  path: string,
  { json }: SolveOptions,
  terminal: Terminal,
): Promise<number> {
  const { stdout } = terminal;
  const { pack } = await soundPack(path, terminal);
  if (!hasStory(pack)) {
    throw new CommandFailure(
      `“${pack.game.title}” has no story to solve. Try a settlement with “questhold simulate”.`,
      exitCodes.finding,
    );
  }

  const verdict = await search(pack, terminal);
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
