import { describe, expect, test } from "vitest";
import { Document, parse, parseDocument, Scalar, stringify, visit } from "yaml";
import { formatDiagnostic } from "../pack/diagnostic.ts";
import { holdsList, sectionNames, sectionOf } from "../pack/files.ts";
import { loadPack } from "../pack/load.ts";
import { Readings } from "../pack/readings.ts";
import { edited, shippedSource } from "./test-sources.ts";

const sources = await Promise.all(["manor", "valley"].map(shippedSource));

/** The smallest shipped file of each kind. */
const samples = sectionNames.map((section) => {
  const [{ source, file }] = sources
    .flatMap((source) => source.files.map((file) => ({ source, file })))
    .filter(({ file }) => sectionOf(file.path) === section)
    .sort((one, other) => one.file.bytes.length - other.file.bytes.length);
  return [section, source, file.path];
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

function restyled(text, visitor) {
  const document = parseDocument(text);
  visit(document, visitor);
  return document.toString({ lineWidth: 0 });
}

/** In block style, with the first text as `written`. */
function withText(text, written) {
  const block = stringify(parse(text), { lineWidth: 0 });
  return block.replace(
    /^([ -]*(?:name|title|say|intro|\w+(?=: .* .*\.$))): .*(\n\1 .*)*/m,
    `$1: ${written}`,
  );
}

const sameGame = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16": utf16,
  "UTF-16, big-endian": (text) => utf16(text).swap16(),
  "document marks": (text) => `%YAML 1.1\n---\n${text}...\n---\n`,
  "comments, blank lines and no last newline": (text) =>
    `# One\n\n${text}\n\n# Two`,
  "all of it indented": (text) => text.replace(/^(?=.)/gm, "  "),
  JSON: (text) => JSON.stringify(parse(text), null, "\t"),
  "four spaces and no quotes": (text) => stringify(parse(text), { indent: 4 }),
  "yes and no": (text) =>
    text.replace(/: true\b/g, ": Yes").replace(/: false\b/g, ": no"),
  "numbers in quotes": (text) =>
    restyled(text, {
      Scalar: (_, node) =>
        typeof node.value === "number"
          ? new Scalar(String(node.value))
          : undefined,
    }),
  "anchors and merge keys": (text) => {
    const value = parse(text);
    const merged = (entry) => ({ "<<": [entry, entry] });
    return new Document(
      Array.isArray(value) ? value.map(merged) : merged(value),
    ).toString();
  },
};

const block = (text) => stringify(parse(text), { lineWidth: 0 });
const oneMessage = [
  ["a Markdown fence", "Markdown", (text) => `\`\`\`yaml\n${text}\`\`\`\n`],
  ["tabs", "indented with a tab", (text) => block(text).replace(/^ +/gm, "\t")],
  [
    "non-breaking spaces",
    "non-breaking space",
    (text) =>
      block(text).replace(/^ +/gm, (spaces) => "\u00a0".repeat(spaces.length)),
  ],
  [
    "a non-breaking space after a colon",
    "non-breaking space",
    (text) => block(text).replace(": ", ":\u00a0"),
  ],
  [
    "Windows-1252",
    "as UTF-8",
    (text) =>
      Buffer.concat([Buffer.from(text), Buffer.from("# café", "latin1")]),
  ],
  [
    "UTF-16 without its mark",
    "as UTF-8",
    (text) => Buffer.from(text, "utf16le"),
  ],
];
const inProse = [
  ["He said: hi", "holds a colon"],
  ["Room #3", "for a comment"],
  ["#1 Mill Lane", "for a comment"],
  ["“He said: hi”", "Curly ones do not count"],
];
const inLists = [
  ["a heading", "needs no heading", (text) => stringify({ all: parse(text) })],
  [
    "a mapping by id",
    "not under their ids",
    (text) =>
      stringify(
        Object.fromEntries(
          parse(text).map(({ id, ...entry }, index) => [
            id ?? `e${index}`,
            entry,
          ]),
        ),
      ),
  ],
  [
    "a forgotten dash",
    '"- "',
    (text) => block(text) + block(text).replace("- ", "  ").split("\n- ")[0],
  ],
  [
    "a forgotten dash and its indent",
    '"- "',
    (text) => block(text) + block(text).replace("- ", "").split("\n- ")[0],
  ],
  [
    "a misspelt id key",
    'Did you mean "id"',
    (text) => block(text).replace("- id:", "- Id:"),
  ],
];

describe.each(samples)("%s", (section, source, path) => {
  const readings = new Readings();
  const clean = JSON.stringify(loadPack(source, readings));
  const load = (edit) => loadPack(edited(source, path, edit), readings);
  const messages = (edit) => load(edit).diagnostics.map(formatDiagnostic);

  test.each(Object.entries(sameGame))("with %s is the same game", (_, edit) => {
    expect(JSON.stringify(load(edit))).toBe(clean);
  });

  test.each([".yml", ".YAML"])("is read as %s, in capitals", (ending) => {
    const renamed = path.toUpperCase().replace(".YAML", ending);
    const files = source.files.map((file) =>
      file.path === path ? { ...file, path: renamed } : file,
    );
    expect(JSON.stringify(loadPack({ ...source, files }, readings))).toBe(
      clean,
    );
  });

  test.each(["", "\ufeff", "# Later\n", "---\n"])(
    "as %j is like no file",
    (text) => {
      const files = source.files.filter((file) => file.path !== path);
      expect(load(() => text).pack).toEqual(
        loadPack({ ...source, files }, readings).pack,
      );
    },
  );

  test.each([...oneMessage, ...(holdsList(section) ? inLists : [])])(
    "with %s gives one message",
    (_, message, edit) => {
      expect(messages(edit)).toEqual([expect.stringContaining(message)]);
    },
  );

  // Behaviours hold no prose.
  if (section === "behaviours") {
    return;
  }

  test.each(inProse)(
    "with the text %s gives one message",
    (written, message) => {
      expect(messages((text) => withText(text, written))).toEqual([
        expect.stringContaining(message),
      ]);
    },
  );

  test("keeps the digits of a number that is meant as text", () => {
    expect(
      JSON.stringify(load((text) => withText(text, "007.50")).pack),
    ).toContain('"007.50"');
  });
});

test("a misspelt id that quests and a map both name gives one message", () => {
  const source = edited(sources[1], "settlement/buildings.yaml", (text) =>
    text.replace("id: storehouse", "id: storehose"),
  );
  expect(loadPack(source).diagnostics.map(formatDiagnostic)).toEqual([
    expect.stringContaining('Did you mean "storehose"?'),
  ]);
});
