/** A long job that yields wherever it may be interrupted. */
export type Stages<Value> = Generator<void, Value, void>;

export function atOnce<Value>(stages: Stages<Value>): Value {
  for (;;) {
    const step = stages.next();
    if (step.done) {
      return step.value;
    }
  }
}

/** Waits for `pause` between stages, so that the thread can do other things. */
export async function inTurns<Value>(
  stages: Stages<Value>,
  pause: () => Promise<void>,
): Promise<Value> {
  for (;;) {
    const step = stages.next();
    if (step.done) {
      return step.value;
    }
    await pause();
  }
}
