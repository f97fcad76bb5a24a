import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TestGame } from "../engine/game/test-game.ts";
import { readPack } from "../engine/node/read-pack.ts";
import { writeFiles } from "../engine/node/test-files.ts";
import { testFolder } from "../engine/node/test-folder.ts";

const docs = join(import.meta.dirname, "../docs");

/** A page's examples make a pack of their own, unless they add to a shipped one or share one with a partner. */
const shippedBases = { "first-game.md": "starter", "maps.md": "valley" };
const partners = {
  "quests.md": "writing.md",
  "writing.md": "quests.md",
  "research-and-trade.md": "settlement-packs.md",
  "strategies.md": "settlement-packs.md",
};

function textOf(page) {
  return readFileSync(join(docs, page), "utf8").replaceAll("\r\n", "\n");
}

function examplesOf(page) {
  const blocks = textOf(page).matchAll(/^( *)```ya?ml\n(.*?)^ *```/gimsu);
  return [...blocks].map(([, indent, block]) =>
    block.replaceAll(new RegExp(`^${indent}`, "gmu"), ""),
  );
}

/** An example names its file in its first line, or is the `map` of a scenario. */
function placed(example, index) {
  if (example.startsWith("map:")) {
    const scenario = `id: example${index}\ntitle: Example\nseats: {}\n${example}`;
    return [`settlement/scenarios/example${index}.yaml`, scenario];
  }
  expect(example, "An example begins with “# FILE”.").toMatch(
    /^# \S+\.yaml\n/u,
  );
  return [/\S+\.yaml/u.exec(example)[0], example];
}

/** An entry with a known id takes the old one's place. */
function withExample(text, example) {
  const kept = text
    .split(/^(?=- id: )/mu)
    .filter((entry) => !example.includes(/^- id: .+\n/u.exec(entry)?.[0]));
  return kept.join("") + example;
}

function packOfPage(page) {
  const folder = testFolder();
  if (shippedBases[page]) {
    cpSync(join(docs, "../content", shippedBases[page]), folder, {
      recursive: true,
    });
  }
  const examples = [partners[page] ?? [], page].flat().flatMap(examplesOf);
  for (const [file, example] of examples.map(placed)) {
    const path = join(folder, file);
    const text = existsSync(path) ? readFileSync(path, "utf8") : "";
    writeFiles(folder, { [file]: withExample(text, example) });
  }
  return readPack(folder);
}

const pages = readdirSync(docs, { recursive: true }).filter(
  (page) => page.endsWith(".md") && examplesOf(page).length > 0,
);

test.each(pages)("the examples of %s load without a warning", async (page) => {
  expect((await packOfPage(page)).diagnostics).toEqual([]);
});

test("the commands of the first game reach its new ending", async () => {
  const game = new TestGame((await packOfPage("first-game.md")).pack);
  for (const [, line] of textOf("first-game.md").matchAll(/type `(.+?)`/gu)) {
    game.type(line);
  }
  expect(game.report.ending).toBe("cockcrow");
});

test("an AI wins the first settlement in five minutes", async () => {
  const { pack } = await packOfPage("settlement-packs.md");
  const game = new TestGame(pack, { scenario: "bank", unattended: true });
  game.game.tick(6000);
  expect(game.report.ending).toBe("afloat");
});
