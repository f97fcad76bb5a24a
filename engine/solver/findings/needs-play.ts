import { Replay } from "../../game/transcript/replay.ts";
import {
  endingVariable,
  isOver,
  keyOf,
  valueIn,
  type Step,
} from "../model/model.ts";
import type { Prover } from "../prover.ts";
import { Typist } from "./typist.ts";

/** Whether a route passes through a scenario, and a script of its lines ends elsewhere than its steps do. */
export function needsPlay(
  { pack, model }: Prover,
  seed: number,
  steps: readonly Step[],
  commands: readonly string[],
): boolean {
  const end = steps.at(-1)?.state;
  if (!end || steps.every(({ move }) => move.command.kind !== "scenario")) {
    return false;
  }
  const replay = new Replay(pack, { seed, playerName: "", tutorial: false });
  commands.forEach((command) => replay.type(command));
  const { game } = replay;
  if (isOver(end)) {
    return game.hud().ending?.id !== valueIn(model, end, endingVariable);
  }
  const reached = new Typist(pack, seed, game.snapshot().state).stateIn(model);
  return !reached || keyOf(reached) !== keyOf(end);
}
