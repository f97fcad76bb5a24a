import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { preparePackaging } from "../packaging/package-app.ts";
import { runPlaywright } from "../playwright.ts";
import { run } from "../run.ts";

if (process.platform !== "linux") {
  throw new Error(
    "This tests the Linux archive. Elsewhere, install the app and give its path to `npm run test:e2e` in QUESTHOLD_APP.",
  );
}
const packageAs = await preparePackaging();
const archives = await packageAs("tar.gz");

// Outside the checkout, the app cannot lean on its node_modules or content.
const folder = mkdtempSync(join(tmpdir(), "questhold-packaged-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
run(["tar", "-xzf", ...archives, "-C", folder, "--strip-components=1"]);
const app = { QUESTHOLD_APP: join(folder, "questhold") };

const user = process.env.QUESTHOLD_USER;
if (user === undefined) {
  runPlaywright(app);
} else {
  // That user can write neither to the checkout nor, perhaps, to a home of their own.
  const home = mkdtempSync(join(tmpdir(), "questhold-home-"));
  run(["chown", user, home]);
  chmodSync(folder, 0o755);
  console.error(`Testing as ${user}. Traces of failures are kept in ${home}.`);
  run(
    [
      "runuser",
      `--user=${user}`,
      "--",
      "env",
      `HOME=${home}`,
      process.execPath,
      "--import=tsx",
      "build/scripts/test-e2e.ts",
      `--output=${join(home, "test-results")}`,
      ...process.argv.slice(2),
    ],
    app,
  );
  rmSync(home, { recursive: true });
}
