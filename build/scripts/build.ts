import { buildTargets } from "../targets.ts";

const names = process.argv.slice(2);
await buildTargets(names.length > 0 ? names : undefined);
