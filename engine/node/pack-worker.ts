import { parentPort } from "node:worker_threads";
import { loadPack, type PackSource } from "../pack/load.ts";
import { Readings } from "../pack/readings.ts";

const readings = new Readings();

parentPort?.on("message", (source: PackSource) => {
  // As JSON, which crosses threads faster than objects and is what the cache keeps.
  parentPort?.postMessage(JSON.stringify(loadPack(source, readings)));
});
