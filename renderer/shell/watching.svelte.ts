import { onDestroy, untrack } from "svelte";

const restMilliseconds = 200;

/** Runs a component's task at first, and whenever something that `read` reads has changed. */
export function watch(read: () => unknown, task: () => void): void {
  $effect(() => {
    read();
    untrack(task);
  });
}

/** The same, but a few times a second at most. The last change is never missed. */
export function watchCalmly(read: () => unknown, task: () => void): void {
  let timer: number | undefined;
  let last = -Infinity;
  onDestroy(() => clearTimeout(timer));
  watch(read, () => {
    timer ??= window.setTimeout(
      () => {
        timer = undefined;
        last = performance.now();
        task();
      },
      Math.max(0, last + restMilliseconds - performance.now()),
    );
  });
}
