import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { patientCounsel } from "../engine/game/hints/counsel.ts";
import { MemorySaveStore } from "../engine/game/saves/memory-save-store.ts";
import { Session } from "../engine/game/saves/session.ts";
import { silentIO } from "../engine/game/silent-io.ts";
import {
  commandsOf,
  parseTranscript,
} from "../engine/game/transcript/format.ts";
import { readPack } from "../engine/node/read-pack.ts";
import { testBundle } from "../engine/node/test-bundle.ts";

const folder = join(import.meta.dirname, "manor");
const { pack } = await readPack(folder);
// The solver runs several times faster as a bundle than as the test runner's modules.
const bundle = testBundle({ adviser: "engine/solver/adviser.ts" });
const counsel = patientCounsel(async () => {
  const { Adviser } = await import(pathToFileURL(bundle("adviser")).href);
  return new Adviser(pack);
});
const longWay = commandsOf(
  parseTranscript(readFileSync(join(folder, "tests/low-water.txt"), "utf8"))
    .value,
);

/** Every exit, choice and entry of a thing's menu. */
function clicksIn(game) {
  const { scene, choices } = game.hud();
  return [
    ...scene.exits.map(({ direction }) => ({
      type: "act",
      action: { verb: "go", direction },
    })),
    ...choices.map((_, index) => ({ type: "choose", number: index + 1 })),
    ...[...scene.nearby, ...scene.inventory]
      .flatMap(({ id }) => game.nounActions(id))
      .flatMap((entry) => entry.options ?? entry)
      .flatMap(({ command }) => command ?? []),
  ];
}

const points = fc.sample(
  fc.record({
    seed: fc.nat(1000),
    played: fc.noBias(fc.nat(longWay.length - 1)),
    wandering: fc.array(fc.noBias(fc.nat()), { minLength: 40, maxLength: 40 }),
  }),
  { seed: 1, numRuns: 4 },
);

test.each(points)(
  "hints alone win from $played commands in and 40 clicks at random",
  async ({ seed, played, wandering }) => {
    let reply = [];
    const session = new Session({
      pack,
      counsel,
      store: new MemorySaveStore(),
      now: () => 0,
      newId: () => "id",
      io: {
        ...silentIO,
        print: (text) => (reply = text),
      },
    });
    const type = (text) => session.submit({ type: "line", text });
    await session.start({ playerName: "", seed, tutorial: true });
    const { game } = session;
    for (const line of longWay.slice(0, played)) {
      await type(line);
    }
    for (const pick of wandering) {
      const clicks = clicksIn(game);
      await session.submit(clicks[pick % clicks.length]);
      if (game.hud().ending) {
        await type("undo");
      }
    }

    const said = [];
    while (!game.hud().ending && said.length < 600) {
      await type("hint");
      const spans = reply.flatMap(({ spans }) => spans);
      said.push(spans.map(({ text }) => text).join(""));
      const offer = spans.find(({ command }) => command);
      if (offer) {
        await type(offer.text);
      }
    }
    expect(game.hud().ending?.win, said.slice(-12).join("\n")).toBe(true);
  },
);
