import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageApp } from "../package-app.ts";
import { runPlaywright } from "../playwright.ts";
import { run } from "../run.ts";

const archive = (await packageApp()).find((path) => path.endsWith(".tar.gz"));
if (archive === undefined) {
  throw new Error("This tests the Linux archive, so it runs on Linux only.");
}

// Outside the checkout, the app cannot lean on its node_modules or content.
const folder = mkdtempSync(join(tmpdir(), "questhold-packaged-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
run(["tar", "-xzf", archive, "-C", folder, "--strip-components=1"]);
runPlaywright({ QUESTHOLD_APP: join(folder, "questhold") });
