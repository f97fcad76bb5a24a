import { resolve } from "node:path";
import { badDisks, badMounts } from "./bad-disks.ts";
import { killsDuringWrites, killWhileSaving } from "./kills.ts";
import { Machine } from "./machine.ts";

const command = resolve("dist/questhold.js");
const withMounts = process.argv.includes("--mount");

if (process.platform === "linux") {
  const trials = { ...badDisks, ...(withMounts && badMounts) };
  for (const [name, trial] of Object.entries(trials)) {
    await Machine.use(command, trial);
    console.log(`pass  ${name}`);
  }
}
if (process.platform !== "linux" || !withMounts) {
  console.log("The full set of disk faults needs Linux, root and --mount.");
}

const figures = await killWhileSaving(command, 200, Math.random);
const { named, auto, earlier } = figures.during;
console.log(
  `pass  ${figures.kills} kills, and ${figures.slotsOpened} slots opened after them`,
);
console.log(
  `      ${killsDuringWrites(figures)} cut a write short: ${named} of a named save, ${auto} of an autosave, ${earlier} of an earlier autosave`,
);
