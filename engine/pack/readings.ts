import { Findings } from "./findings.ts";
import { readFile, type SourceFile } from "./read-file.ts";
import type { Pack, Section } from "./schema.ts";

interface Reading<Name extends Section> {
  readonly bytes: Uint8Array;
  readonly documents: Pack[Name][];
  readonly findings: Findings;
}

type BySection = { [Name in Section]?: Map<string, Reading<Name>> };

function areEqual(first: Uint8Array, second: Uint8Array): boolean {
  if (first.length !== second.length) {
    return false;
  }
  for (let index = 0; index < first.length; index++) {
    if (first[index] !== second[index]) {
      return false;
    }
  }
  return true;
}

/**
 * What each file gave in the last load, so that the next parses only those that
 * changed. The packs of both loads then share values, which the later one
 * renumbers: copy a pack before loading the next.
 */
export class Readings {
  private readonly last: BySection = {};

  /** The valid documents of all the files of one section, in their order. */
  read<Name extends Section>(
    section: Name,
    files: readonly SourceFile[],
    findings: Findings,
  ): Pack[Name][] {
    const last: { [Own in Name]?: Map<string, Reading<Own>> } = this.last;
    const readings = new Map<string, Reading<Name>>();
    for (const file of files) {
      let reading = last[section]?.get(file.path);
      if (!reading || !areEqual(reading.bytes, file.bytes)) {
        const own = new Findings();
        const documents = readFile(section, file, own);
        reading = { bytes: file.bytes, documents, findings: own };
      }
      readings.set(file.path, reading);
      findings.include(reading.findings);
    }
    last[section] = readings;
    return [...readings.values()].flatMap(({ documents }) => documents);
  }
}
