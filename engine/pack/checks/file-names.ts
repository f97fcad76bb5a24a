import { nearest } from "../../rules/likeness.ts";
import { warning } from "../diagnostic.ts";
import { isStray, sectionNames, stemOf } from "../files.ts";
import type { Check } from "./check.ts";

/** A file such as `room.yaml` or `items.yaml.txt` would otherwise be passed over in silence. */
export const checkFileNames: Check = ({ assets }, findings) => {
  for (const file of assets.filter((path) => !isStray(path))) {
    const [stem] = stemOf(file.replace(/\.txt$/iu, ""))?.split("/") ?? [];
    const meant = stem === undefined ? undefined : nearest(stem, sectionNames);
    if (meant !== undefined) {
      findings.diagnostics.push(
        warning(
          { file, line: 1, column: 1 },
          `This file is not read. Did you mean to call it ${meant}.yaml?`,
        ),
      );
    }
  }
};
