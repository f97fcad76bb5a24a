import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAllDocuments, visit } from "yaml";
import { parseDocuments } from "./documents.ts";

const sound = [
  "- id: a\n  exits:\n    north: b\n",
  "- { id: b, tags: [x, y] } # why\n",
  "-\n",
  "- &base { fixed: true }\n",
  "- *base\n",
  "- |\n  - not an entry\n\n",
  "- - inner\n  - list\n  # indented\n",
  "# between\n\n",
];
const odd = ["---\n", '- "open\n', " - astray\n", "id: c\n", "- !what d\n"];

function summary(documents) {
  return documents.map((document) => {
    const nodes = [];
    visit(document, {
      Node: (_key, { range, source, anchor, items }) =>
        void nodes.push([range[0], range[1], source, anchor, items?.length]),
    });
    const problems = [...document.errors, ...document.warnings];
    return { nodes, problems: problems.map(({ code, pos }) => [code, pos]) };
  });
}

test("a long list, composed in parts, is what the library makes of it whole", () => {
  const run = fc
    .array(fc.constantFrom(...sound), { minLength: 80, maxLength: 200 })
    .map((entries) => entries.join(""));
  const head = fc.constantFrom("", "---\n", "%YAML 1.2\n---\n", "&all\n");
  fc.assert(
    fc.property(head, run, fc.constantFrom("", ...odd), run, (...parts) => {
      const text = parts.join("");
      expect(summary(parseDocuments(text))).toEqual(
        summary(parseAllDocuments(text, { uniqueKeys: false })),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});
