import { nearest } from "../../rules/likeness.ts";
import { warning } from "../diagnostic.ts";
import { isStray, sectionNames, stemOf, stemOfSection } from "../files.ts";
import type { Check } from "./check.ts";

/** A file such as `room.yaml` or `items.yaml.txt` would otherwise be passed over in silence. */
export const checkFileNames: Check = ({ assets }, findings) => {
  for (const file of assets.filter((path) => !isStray(path))) {
    const [name] =
      stemOf(file.replace(/\.txt$/iu, ""))
        ?.replace(/^settlement\//u, "")
        .split("/") ?? [];
    const meant = sectionNames.find(
      (section) =>
        name !== undefined && section === nearest(name, sectionNames),
    );
    if (meant !== undefined) {
      findings.diagnostics.push(
        warning(
          { file, line: 1, column: 1 },
          `This file is not read. Did you mean to call it ${stemOfSection(meant)}.yaml?`,
        ),
      );
    }
  }
};
