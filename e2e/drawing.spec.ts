import { pauseOnArrival } from "./fixture/beginning.ts";
import { expect, test } from "./fixture/test.ts";
import { stageValley } from "./fixture/staged-valley.ts";

const scenario = {
  id: "march",
  title: "The March",
  map: {
    generate: {
      width: 64,
      height: 64,
      ground: "grass",
      terrain: [
        { terrain: "meadow", share: 20 },
        { terrain: "water", share: 8 },
      ],
    },
  },
  // Enough to be drawn by script, and not by the canvas.
  seats: [{ buildings: ["hall"], units: { scout: 1, spearman: 600 } }],
};

test("land that is repainted piece by piece under a crowd is as if painted afresh, in both views", async ({
  questhold,
}) => {
  const { folder: pack } = await stageValley(questhold, scenario);
  const { page, menu, town } = await questhold.settle({
    pack,
    settings: { edgeScrolling: false },
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (let notch = 0; notch < 3; notch++) {
    await town.press("Minus");
  }
  const { units } = await town.views.now();
  const scouts = units
    .filter(({ kind }) => kind === "scout")
    .map(({ id }) => id);

  for (const corner of [3, 60]) {
    await town.order({ type: "move", units: scouts, x: corner, y: corner });
    for (let second = 0; second < 5; second++) {
      await town.step(2);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await town.lens();
    const pieced = await town.land.evaluateHandle((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height),
    );
    await town.press("Escape");
    await pauseOnArrival(page);
    await menu.resume();
    await town.lens();
    const worst = await town.land.evaluate(
      (canvas, { width, height, data }) => {
        const fresh = canvas.getContext("2d").getImageData(0, 0, width, height);
        return fresh.data.reduce(
          (most, value, at) => Math.max(most, Math.abs(value - data[at])),
          0,
        );
      },
      pieced,
    );
    // A line is smoothed a little differently where it is cut.
    expect(worst, "of 255, in any channel").toBeLessThan(24);
    await town.press("KeyV");
  }
});
