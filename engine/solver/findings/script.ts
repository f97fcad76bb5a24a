import { Rerun } from "../../game/transcript/rerun.ts";
import {
  differences,
  endingVariable,
  isOver,
  keyOf,
  startOf,
  valueIn,
  type State,
  type Step,
} from "../model/model.ts";
import type { Prover } from "../prover.ts";
import type { Route } from "../verdict.ts";
import { Typist } from "./typist.ts";

/** What is typed for one step. */
export interface Cue {
  readonly lines: readonly string[];
  /** The words of the choice that the line is the number of. */
  readonly choice?: string;
}

/** A choice goes by its words, since what a real settlement holds can change its number. */
function linesIn({ game }: Rerun, { lines, choice }: Cue): readonly string[] {
  const { choices } = game.hud();
  if (choice === undefined || choices[Number(lines[0]) - 1] === choice) {
    return lines;
  }
  if (choices.includes(choice)) {
    return [String(choices.indexOf(choice) + 1)];
  }
  return game.isSettlement() ? [] : lines;
}

/** Returns the lines that it typed. It leaves out those that only a match that is played has use for. */
function perform(replay: Rerun, cue: Cue): string[] {
  const { game } = replay;
  const stateNow = (): string => JSON.stringify(game.snapshot().state);
  return linesIn(replay, cue).filter((line) => {
    const before = game.isSettlement() ? stateNow() : undefined;
    replay.type(line);
    return before === undefined || before !== stateNow();
  });
}

/** Whether a script's last line did what a fatal step does, and was fatal too, although play had left other traces on the way. */
function isFatalAlike(
  prover: Prover,
  steps: readonly Step[],
  before: State,
  after: State,
): boolean {
  const start = startOf(prover.model);
  const [brink, end] = [
    steps.at(-2)?.state ?? start,
    steps.at(-1)?.state ?? start,
  ];
  return (
    differences(brink, end).every(
      (variable) => after[variable] === end[variable],
    ) &&
    prover.isLost(after) &&
    typeof prover.reach(before, prover.win) !== "string"
  );
}

/**
 * The commands for steps into an ending or a dead end. Through a scenario they
 * are tried as a script, and need play if that does not get there.
 */
export function scriptOf(
  prover: Prover,
  seed: number,
  steps: readonly Step[],
  cues: readonly Cue[],
): Pick<Route, "commands" | "needsPlay"> {
  const { pack, model } = prover;
  const commands = cues.flatMap(({ lines }) => lines);
  const end = steps.at(-1)?.state;
  if (!end || steps.every(({ move }) => move.command.kind !== "scenario")) {
    return { commands };
  }
  const replay = new Rerun(pack, { seed, playerName: "", tutorial: false });
  const { game } = replay;
  const play = (some: readonly Cue[]): string[] =>
    some.flatMap((cue) => (game.hud().ending ? [] : perform(replay, cue)));
  const stateNow = (): State | undefined =>
    new Typist(pack, seed, game.snapshot().state).stateIn(model);
  const approach = play(cues.slice(0, -1));
  const before = stateNow();
  const script = [...approach, ...play(cues.slice(-1))];
  const after = stateNow();
  const isThere = isOver(end)
    ? game.hud().ending?.id === valueIn(model, end, endingVariable)
    : after !== undefined &&
      (keyOf(after) === keyOf(end) ||
        (before !== undefined && isFatalAlike(prover, steps, before, after)));
  return isThere ? { commands: script } : { commands, needsPlay: true };
}
