// For `npm install --global` of a git URL, npm links its temporary clone into the
// global folder, unpacks the package through that link, and then deletes the clone.
// An empty folder in the link's place lets the package land where it belongs.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const here = realpathSync(".");
const isTemporaryClone = /[\\/]_cacache[\\/]tmp[\\/]git-clone/u.test(here);

if (isTemporaryClone && process.env.npm_config_global === "true") {
  const root = execSync("npm root --global", { encoding: "utf8" }).trim();
  const link = join(root, "questhold");
  if (existsSync(link) && realpathSync(link) === here) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
