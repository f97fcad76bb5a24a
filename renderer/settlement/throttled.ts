import { onDestroy } from "svelte";

const milliseconds = 200;

/** Gives a component a way to ask for a task, which then runs soon, and a few times a second at most. */
export function throttled(task: () => void): () => void {
  let timer: number | undefined;
  let last = -Infinity;
  onDestroy(() => clearTimeout(timer));
  return () => {
    timer ??= window.setTimeout(
      () => {
        timer = undefined;
        last = performance.now();
        task();
      },
      Math.max(0, last + milliseconds - performance.now()),
    );
  };
}
