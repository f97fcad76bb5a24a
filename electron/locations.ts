import { app } from "electron";
import { join } from "node:path";
import { starterName } from "./library/shelf.ts";

/** This module is bundled into dist/main-app.js, beside the other builds. */
const dist = import.meta.dirname;

/** Packs, the credits and the icon are real files beside the packaged app's archive, at the paths they have in a checkout. */
const resources = app.isPackaged ? process.resourcesPath : join(dist, "..");

export const locations = {
  renderer: join(dist, "renderer"),
  preload: join(dist, "preload.cjs"),
  packWorker: join(dist, "pack-worker.js"),
  solverWorker: join(dist, "solver-worker.js"),
  shippedVerdicts: join(dist, "verdicts"),
  shippedPacks: join(resources, "content"),
  starter: join(resources, "content", starterName),
  credits: join(resources, "dist", "credits.txt"),
  icon: join(resources, "build", "icons", "256x256.png"),
};
