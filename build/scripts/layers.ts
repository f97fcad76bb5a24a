import { cruise, type IForbiddenRuleType } from "dependency-cruiser";

const features = ["quests", "tutorial", "story", "settlement"];

/** Lowest first. A folder may import from the rows above its own, and from nothing else. */
const layers = [
  ["engine/rules"],
  features.map((feature) => `engine/${feature}`),
  ["engine/pack"],
  ["engine/game"],
  ["engine/solver"],
  ["engine/node"],
  ["engine/cli", "electron"],
];

const project = "^(engine|electron|renderer|build|e2e)/";

function within(folders: readonly string[]): string[] {
  return folders.map((folder) => `^${folder}/`);
}

const layerRules = layers.flatMap((row, index) =>
  row.map((folder): IForbiddenRuleType => ({
    name: `${folder} imports only lower layers`,
    from: { path: within([folder]) },
    to: {
      path: project,
      pathNot: within([folder, ...layers.slice(0, index).flat()]),
    },
  })),
);

const rules: IForbiddenRuleType[] = [
  ...layerRules,
  {
    name: "every engine folder has a layer",
    from: { path: "^engine/", pathNot: within(layers.flat()) },
    to: {},
  },
  {
    // A feature's parts take the feature itself as their context, so its type may come round.
    name: "no cycles at run time",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  { name: "every import resolves", from: {}, to: { couldNotResolve: true } },
  {
    name: "no Node built-ins in the game or the renderer",
    from: { path: "^(engine|renderer)/", pathNot: "^engine/(node|cli)/" },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "no Electron in the engine or the renderer",
    from: { path: "^(engine|renderer)/" },
    to: { path: "node_modules/electron/" },
  },
  {
    name: "the renderer imports only types, records, geometry and terms from outside",
    from: { path: "^renderer/" },
    to: {
      path: project,
      pathNot: [
        "^renderer/",
        "^engine/settlement/(records|geometry)\\.ts$",
        "^engine/game/network/terms\\.ts$",
      ],
      dependencyTypesNot: ["type-only", "pre-compilation-only"],
    },
  },
  {
    name: "the renderer knows only the engine and the IPC table",
    from: { path: "^renderer/" },
    to: {
      path: project,
      pathNot: ["^(renderer|engine)/", "^electron/channels\\.ts$"],
    },
  },
];

const { output, exitCode } = await cruise(
  ["engine", "electron", "renderer", "build", "e2e"],
  {
    validate: true,
    ruleSet: {
      forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
    },
    outputType: "err",
    exclude: "\\.(test|spec)\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
  },
  {
    exportsFields: ["exports"],
    conditionNames: ["import", "svelte", "node", "default", "types"],
  },
);
console.log(output);
process.exitCode = exitCode > 0 ? 1 : 0;
