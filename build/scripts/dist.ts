import { Platform } from "electron-builder";
import { preparePackaging, systemOfTarget } from "../packaging/package-app.ts";

const named = process.argv.slice(2);
const known = [...systemOfTarget.keys()];
const unknown = named.find((target) => !known.includes(target));
if (unknown !== undefined) {
  console.error(
    `There is no target "${unknown}". The targets are ${known.join(", ")}.`,
  );
  process.exit(2);
}

const packageAs = await preparePackaging();
const built: string[] = [];
const skipped: string[] = [];
for (const [target, system] of systemOfTarget) {
  if (named.length > 0 && !named.includes(target)) {
    continue;
  }
  if (system !== Platform.current()) {
    skipped.push(`${target}: it is built on ${system.name}`);
    continue;
  }
  try {
    built.push(...(await packageAs(target)));
  } catch (error) {
    skipped.push(`${target}: ${String(error)}`);
  }
}

console.log(
  [
    ...built.map((file) => `Built ${file}`),
    ...skipped.map((cause) => `Skipped ${cause}`),
  ].join("\n"),
);
// A target that was asked for by name must be built.
const failed = named.length > 0 ? skipped.length > 0 : built.length === 0;
// electron-builder sets an exit code of its own after any target that fails.
process.on("exit", () => (process.exitCode = failed ? 1 : 0));
