import { packageApp } from "../package-app.ts";

console.log((await packageApp()).join("\n"));
