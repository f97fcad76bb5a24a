import standaloneCode from "ajv/dist/standalone/index.js";
import { resolve } from "node:path";
import { normalizePath, runnerImport, type Plugin } from "vite";
import type * as AjvModule from "../engine/pack/ajv.ts";
import type * as SchemaModule from "../engine/pack/schema.ts";

const validatorsFile = normalizePath(resolve("engine/pack/validators.ts"));

/** Swaps the validators for Ajv's standalone code, so that no run of the app compiles a schema. */
export function precompileValidators(): Plugin {
  return {
    name: "precompile-validators",
    async load(id) {
      if (id !== validatorsFile) {
        return null;
      }
      // Imported afresh on each build, so that `npm run dev` sees an edit to a schema.
      const [ajv, schema] = await Promise.all([
        runnerImport<typeof AjvModule>(resolve("engine/pack/ajv.ts")),
        runnerImport<typeof SchemaModule>(resolve("engine/pack/schema.ts")),
      ]);
      for (const file of ajv.dependencies) {
        this.addWatchFile(file);
      }
      const names = Object.keys(schema.module.sections);
      const validators = standaloneCode(
        ajv.module.createAjv({ code: { source: true, esm: true } }),
        Object.fromEntries(names.map((name) => [name, name])),
      );
      return `${validators}
        const bySection = { ${names.join(", ")} };
        export const validatorFor = (section) => bySection[section];`;
    },
  };
}
