import type { IdKind } from "../../rules/fields.ts";
import { nearest } from "../../rules/likeness.ts";
import type { Shape } from "../definitions.ts";
import { error, startOf, warning } from "../diagnostic.ts";
import { isStray, sectionNames, stemOf, stemOfSection } from "../files.ts";
import { sections, type Section } from "../schema.ts";
import type { Check } from "./check.ts";

interface Overlooked {
  readonly file: string;
  readonly section: Section;
  /** The kinds of id that it would define. */
  readonly kinds: readonly IdKind[];
}

function kindsIn({ items }: Shape): IdKind[] {
  const { id, tags } = items?.properties ?? {};
  return [id?.defines, tags?.items?.defines].flatMap((kind) => kind ?? []);
}

/** Files such as `room.yaml` or `items.yaml.txt`, which would be passed over in silence. */
export function overlookedFiles(assets: readonly string[]): Overlooked[] {
  return assets.flatMap((file) => {
    const [name] =
      stemOf(file.replace(/\.(txt|rtf)$/iu, ""))
        ?.replace(/^settlement\//u, "")
        .split("/") ?? [];
    const meant =
      name === undefined || isStray(file)
        ? undefined
        : nearest(name, sectionNames);
    const section = sectionNames.find((one) => one === meant);
    return section ? { file, section, kinds: kindsIn(sections[section]) } : [];
  });
}

export const checkFileNames: Check = ({ assets }, findings) => {
  for (const { file, section, kinds } of overlookedFiles(assets)) {
    const missed = findings.unresolved.find(({ shape }) =>
      shape.refers?.some((kind) => kinds.includes(kind)),
    );
    const stem = stemOfSection(section);
    const name = file.toLowerCase().startsWith(`${stem}/`)
      ? file.replace(/\.\w+$/u, "")
      : `${stem}.yaml`;
    findings.diagnostics.push(
      (missed ? error : warning)(
        startOf(file),
        `This file is not read${missed ? `, and no other defines "${missed.id}"` : ""}. Did you mean to call it ${name}?`,
      ),
    );
    findings.hasBlanks = true;
  }
};
