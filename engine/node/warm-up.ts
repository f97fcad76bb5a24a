import { setFlagsFromString } from "node:v8";

/**
 * A turn runs through hundreds of small functions. Left alone, V8 copies them
 * into each of their callers, and compiling that takes as long as ten thousand
 * turns. Call it after start-up: with a changed flag, Node compiles its own
 * modules afresh.
 */
export function warmUpSooner(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}
