import { svelte } from "@sveltejs/vite-plugin-svelte";
import { chmod } from "node:fs/promises";
import { parse, resolve } from "node:path";
import {
  build,
  mergeConfig,
  type InlineConfig,
  type Plugin,
  type Rolldown,
} from "vite";
import { withBytecode } from "./bytecode.ts";
import { writeCredits } from "./credits.ts";
import { precompileValidators } from "./precompile-validators.ts";

const shared: InlineConfig = { configFile: false, logLevel: "warn" };

/** Bundles an entry with all its dependencies, so that nothing needs node_modules at run time. */
function nodeBundle(
  entry: string,
  file: string,
  plugins: Plugin[] = [],
): InlineConfig {
  const { name, ext } = parse(file);
  return {
    ...shared,
    plugins,
    // Its build for Node reads an environment variable at every token, which takes a fifth of a parse.
    resolve: { alias: { yaml: resolve("node_modules/yaml/browser/index.js") } },
    ssr: { noExternal: true, external: ["electron"] },
    build: {
      ssr: entry,
      target: "node20",
      outDir: "dist",
      emptyOutDir: false,
      license: { fileName: `licenses/${name}.md` },
      rolldownOptions: {
        output: {
          format: ext === ".cjs" ? "cjs" : "es",
          entryFileNames: file,
          chunkFileNames: `${name}-[name]${ext}`,
        },
      },
    },
  };
}

/** Packs are checked in the worker, so the window need not wait for these to load. */
const withoutPackChecker: Plugin = {
  name: "without-pack-checker",
  moduleParsed({ id }) {
    if (/node_modules[\\/](yaml|ajv)[\\/]/.test(id)) {
      this.error(`The main process must not import ${id}.`);
    }
  },
};

/** npm sets this bit only when it first links the command. */
const executableCommand: Plugin = {
  name: "executable-command",
  writeBundle: () => chmod("dist/questhold.js", 0o755),
};

/** With this first line, V8 compiles the page's whole script on another thread, and caches all of it. */
const compiledEagerly: Plugin = {
  name: "compiled-eagerly",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && file.name === "page") {
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      }
    },
  },
};

/** What `electron/boot.ts` calls. Importing Electron as an ES module would set up every part of it, used or not. */
const asOneFunction: Rolldown.OutputOptions = {
  format: "cjs",
  codeSplitting: false,
  dynamicImportInCjs: false,
  postBanner: "(function (require, __dirname) {",
  postFooter: "})",
  comments: false,
  // Names are kept for the stack traces in the log. ASCII needs no decoding, and half the memory.
  minify: { mangle: false, codegen: { asciiOnly: true } },
};

const targets = {
  renderer: {
    ...shared,
    root: "renderer",
    plugins: [
      svelte({ configFile: false, compilerOptions: { fragments: "tree" } }),
      compiledEagerly,
    ],
    build: {
      target: "chrome146",
      outDir: resolve("dist/renderer"),
      emptyOutDir: true,
      // The content security policy allows no `data:` fonts.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: "licenses.md" },
      // Each file is a round trip to the main process, so the page starts from one script and one style sheet.
      cssCodeSplit: false,
      rolldownOptions: {
        output: {
          codeSplitting: { groups: [{ name: "page", tags: ["$initial"] }] },
        },
      },
    },
  },
  // A sandboxed preload must be one CommonJS file.
  preload: nodeBundle("electron/preload.ts", "preload.cjs"),
  boot: nodeBundle("electron/boot.ts", "main.cjs"),
  main: mergeConfig(
    nodeBundle("electron/main.ts", "main-app.js", [
      withoutPackChecker,
      withBytecode("dist/main-app.js"),
    ]),
    { build: { rolldownOptions: { output: asOneFunction } } },
  ),
  worker: nodeBundle("engine/node/pack-worker.ts", "pack-worker.js", [
    precompileValidators(),
  ]),
  solver: nodeBundle(
    "engine/node/solving/solver-worker.ts",
    "solver-worker.js",
  ),
  cli: nodeBundle("engine/cli/main.ts", "questhold.js", [
    precompileValidators(),
    executableCommand,
  ]),
  // The kit must share the one copy of Playwright that runs the tests.
  qa: mergeConfig(nodeBundle("e2e/kit/index.ts", "qa.js"), {
    ssr: { external: ["@playwright/test"] },
  }),
} satisfies Record<string, InlineConfig>;

/** Builds the named targets into dist/. */
export async function buildTargets(
  names: readonly string[] = Object.keys(targets),
): Promise<void> {
  const configs = new Map<string, InlineConfig>(Object.entries(targets));
  for (const name of names) {
    const config = configs.get(name);
    if (!config) {
      const known = [...configs.keys()].join(", ");
      throw new Error(
        `There is no target "${name}". The targets are ${known}.`,
      );
    }
    await build(config);
  }
  await writeCredits();
}

/** Resolves after the first good build, and calls back after each one. */
export async function watchTarget(
  name: keyof typeof targets,
  onBuilt: () => void,
): Promise<void> {
  const watcher = await build(
    mergeConfig(targets[name], { build: { watch: {} } }),
  );
  if (!("on" in watcher)) {
    throw new Error(`Vite does not watch ${name}.`);
  }
  await new Promise<void>((built) => {
    watcher.on("event", ({ code }) => {
      if (code === "BUNDLE_END") {
        built();
        onBuilt();
      }
    });
  });
}
