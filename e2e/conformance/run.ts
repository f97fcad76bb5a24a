import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { caveMap } from "./cave-map.ts";
import type { Check } from "./check.ts";
import { movingAi } from "./moving-ai.ts";
import { phrasings } from "./phrasings.ts";
import { tiled } from "./tiled.ts";

const checks: readonly Check[] = [phrasings, caveMap, movingAi, tiled];

const [folder, ...extra] = process.argv.slice(2);
if (folder === undefined || extra.length > 0) {
  console.error("Usage: npm run conformance -- DIR");
  process.exit(2);
}

for (const check of checks) {
  // npm runs scripts in the package's folder, not the one it was called in.
  const path = resolve(process.env.INIT_CWD ?? "", folder, check.data);
  const { passed, findings } = existsSync(path)
    ? await check.run(path)
    : { passed: false, findings: [`${path} does not exist.`] };
  console.log(`${passed ? "pass" : "FAIL"}  ${check.name}`);
  for (const finding of findings) console.log(`      ${finding}`);
  if (!passed) process.exitCode = 1;
}
