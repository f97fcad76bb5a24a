import {
  differences,
  isOver,
  outcomesOf,
  startOf,
  type Model,
  type Move,
  type State,
  type Step,
} from "../model/model.ts";
import { waitingIn } from "../model/roles.ts";
import type { Prover } from "../prover.ts";
import type { Explain, Fatality } from "./fatality.ts";

const longestWait = 2000;
/** At how many points of the walkthrough dawdling is tried. */
const points = 12;
const mostProofs = 30;
const trialEffort = 2_000_000;

/** The steps of waiting, for as long as that changes more than where people stand and the game goes on. */
function dawdle({ model, search }: Prover, from: State): Step[] {
  const wait = waitingIn(model);
  const steps: Step[] = [];
  for (let state = from; wait && steps.length < longestWait;) {
    const before = state;
    const step = outcomesOf(model, wait, state).find((one) =>
      differences(before, one.state).some(
        (variable) => !search.positions.has(variable),
      ),
    );
    if (!step || isOver(step.state)) {
      break;
    }
    steps.push(step);
    ({ state } = step);
  }
  return steps;
}

/** A way of losing just by waiting. It is sought near the end of the walkthrough first, where too late is easiest to prove. */
export function findLateness(
  prover: Prover,
  explain: Explain,
  walkthrough: readonly Step[],
): Fatality | undefined {
  const { model, search, win } = prover;
  let proofs = mostProofs;
  const stride = Math.ceil(walkthrough.length / points);
  for (
    let length = walkthrough.length - 1;
    length >= 0;
    length -= length > walkthrough.length - 4 ? 1 : stride
  ) {
    const steps = walkthrough.slice(0, length);
    steps.push(...dawdle(prover, steps.at(-1)?.state ?? startOf(model)));
    const stateAfter = (count: number): State =>
      steps[count - 1]?.state ?? startOf(model);
    let count = steps.length;
    while (count > length && proofs-- > 0 && prover.isLost(stateAfter(count))) {
      count--;
    }
    const fatal = steps[count];
    if (
      fatal &&
      typeof search.find(stateAfter(count), {
        goal: win,
        effort: trialEffort,
      }) !== "string"
    ) {
      return {
        steps: steps.slice(0, count + 1),
        causes: explain(stateAfter(count), fatal),
      };
    }
  }
  return undefined;
}

/** The same commands in another model of the game, if they can be given there. */
function translate(model: Model, steps: readonly Step[]): Step[] | undefined {
  const nameOf = ({ command }: Move): string => JSON.stringify(command);
  const moves = new Map(model.moves.map((move) => [nameOf(move), move]));
  const translated: Step[] = [];
  for (const step of steps) {
    const move = moves.get(nameOf(step.move));
    const [outcome] = move
      ? outcomesOf(model, move, translated.at(-1)?.state ?? startOf(model))
      : [];
    if (!outcome || isOver(outcome.state)) {
      return undefined;
    }
    translated.push(outcome);
  }
  return translated;
}

/** A dead end of the game with the clock stopped, if it is one in the real game too. */
export function confirm(
  prover: Prover,
  explain: Explain,
  { steps: found }: Fatality,
): Fatality | undefined {
  const steps = translate(prover.model, found);
  const fatal = steps?.at(-1);
  const before = steps?.at(-2)?.state ?? startOf(prover.model);
  return steps &&
    fatal &&
    prover.isLost(fatal.state) &&
    typeof prover.reach(before, prover.win) !== "string"
    ? { steps, causes: explain(before, fatal) }
    : undefined;
}
