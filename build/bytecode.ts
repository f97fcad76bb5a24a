import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { Plugin } from "vite";
import { electronExecutable, hasElectron } from "./setup/electron-runtime.ts";

/** V8 caches only the functions that it has compiled, and refuses a cache that was made under other flags. */
const compileWhole = `
  const source = fs.readFileSync(process.argv[1], "latin1");
  v8.setFlagsFromString("--no-lazy");
  const script = new vm.Script(source);
  v8.setFlagsFromString("--lazy");
  fs.writeFileSync(process.argv[2], script.createCachedData());`;

/**
 * Has Electron's V8 compile a bundle, for `electron/boot.ts`. Before set-up there is
 * no runtime, and the file is left empty. It must never outlive its source, of which
 * V8 checks only the length.
 */
export function withBytecode(bundle: string): Plugin {
  const bytecode = `${bundle}.bytecode`;
  return {
    name: "with-bytecode",
    writeBundle() {
      writeFileSync(bytecode, "");
      if (hasElectron()) {
        spawnSync(
          electronExecutable(),
          ["--eval", compileWhole, bundle, bytecode],
          {
            env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
            stdio: "inherit",
          },
        );
      }
    },
  };
}
