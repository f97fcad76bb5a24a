import { parentPort } from "node:worker_threads";
import { loadPack, type PackSource } from "../pack/load.ts";
import { Readings } from "../pack/readings.ts";
import { releaseMemory } from "./release-memory.ts";

/** Milliseconds without a check, after which no other is taken to be on its way. */
const lull = 1_000;

const readings = new Readings();
let tidying: NodeJS.Timeout | undefined;

parentPort?.on("message", (source: PackSource) => {
  // As JSON, which crosses threads faster than objects and is what the cache keeps.
  parentPort?.postMessage(JSON.stringify(loadPack(source, readings)));
  clearTimeout(tidying);
  tidying = setTimeout(() => void releaseMemory(), lull);
});
