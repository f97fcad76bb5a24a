import { Session } from "node:inspector/promises";
import { setImmediate as nextTurn } from "node:timers/promises";

/**
 * Collects this thread's garbage and shrinks its heap. V8 does not do that for an idle
 * worker, and in Electron not even the worker's end gives its pages back to the system.
 */
export async function releaseMemory(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  // Disconnecting from within the answer would hang the thread.
  await nextTurn();
  session.disconnect();
}
