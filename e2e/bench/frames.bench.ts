/*
 * What is counted: the processor time of every thread of the renderer and of the process that puts
 * frames on the screen, divided by the frames. So raster, the panes and the reading of views all
 * count, and waiting for the display does not. The main process, which runs the match, is told apart.
 *
 * The floor is a window with only a canvas of the same size. It follows the same tour, and draws
 * a sprite for each thing that is in view when the scene is staged, as large and in the same place.
 */
import {
  _electron,
  type ElectronApplication,
  type Page,
} from "@playwright/test";
import { electronFlags } from "../../build/platform.ts";
import { lensOn } from "../../engine/settlement/geometry.ts";
import { Questhold } from "../fixture/questhold.ts";
import type { TownState } from "../fixture/town-views.ts";
import type { TownWindow } from "../fixture/town-window.ts";
import { timeClicks } from "./frames/clicks.ts";
import {
  crowds,
  emptyTown,
  middle,
  ordersOf,
  packOf,
  type Scene,
} from "./frames/scenes.ts";
import { copiesOf, spritesOf, type Copy } from "./frames/sprites.ts";
import { bareLoop, driveMap, tour, type Drawn } from "./frames/tour.ts";
import type { Benchmark, Measurement } from "./measurement.ts";
import { scratchFolder } from "./scratch.ts";

const size = [1920, 1080] as const;
const leastInView = 5000;
/** tsx wraps each named function in a call to this. */
const nameShim = "globalThis.__name = (named) => named; null";

/** Milliseconds for a frame. */
interface Cost {
  readonly drawing: number;
  readonly main: number;
  readonly longest: number;
}

interface Stage {
  readonly app: ElectronApplication;
  readonly page: Page;
  readonly town: TownWindow;
  readonly state: TownState;
}

function longestOf(times: readonly number[]): number {
  return Math.max(
    ...times.map((time, frame) => time - (times[frame - 1] ?? time)),
  );
}

async function costOf(
  app: ElectronApplication,
  draw: () => Promise<number[]>,
): Promise<Cost> {
  const spent = (): Promise<[drawing: number, main: number]> =>
    app.evaluate(({ app: electron }) => {
      const sums: [number, number] = [0, 0];
      for (const { type, cpu } of electron.getAppMetrics()) {
        sums[type === "Browser" ? 1 : 0] += cpu.cumulativeCPUUsage ?? NaN;
      }
      return sums;
    });
  // The inspector may lose the answer to a collection of garbage while the match runs.
  const before = await spent().catch(spent);
  const times = await draw();
  const after = await spent().catch(spent);
  return {
    drawing: (1000 * (after[0] - before[0])) / times.length,
    main: (1000 * (after[1] - before[1])) / times.length,
    longest: longestOf(times),
  };
}

function launchBare(): Promise<ElectronApplication> {
  const folder = scratchFolder({
    "package.json": JSON.stringify({ name: "bare", main: "main.js" }),
    "main.js": `
      const { app, BrowserWindow, Menu } = require("electron");
      Menu.setApplicationMenu(null);
      app.whenReady().then(() => new BrowserWindow({ width: ${size[0]}, height: ${size[1]} }).loadFile("index.html"));`,
    "index.html": "<!doctype html><canvas></canvas>",
  });
  return _electron.launch({
    args: [folder, ...electronFlags, `--user-data-dir=${folder}/data`],
  });
}

async function timeBare(
  bare: ElectronApplication,
  town: TownWindow,
  legs: Copy[][],
): Promise<Cost> {
  const page = await bare.firstWindow();
  const canvas = page.locator("canvas");
  await page.evaluate(nameShim);
  await canvas.evaluate(
    (element, pixels) => void Object.assign(element, pixels),
    await town.land.evaluate(({ width, height }: HTMLCanvasElement) => ({
      width,
      height,
    })),
  );
  const loop = await canvas.evaluateHandle(bareLoop, { ...tour, legs });
  return costOf(bare, () => loop.evaluate((play) => play()));
}

/** Leaves it paused, in the widest view, with everyone under orders and a few of them as control group 1. */
async function stage(questhold: Questhold, scene: Scene): Promise<Stage> {
  const pack = await packOf(questhold, scene);
  const { page, town } = await questhold.settle({ pack, size });
  await questhold.electron.evaluate(
    ({ BrowserWindow }, [width, height]) =>
      BrowserWindow.getAllWindows()[0]?.setContentSize(width, height),
    size,
  );
  await page.evaluate(nameShim);
  const { x, y } = await town.middle();
  await town.drag({ x: x - 4, y: y - 4 }, { x: x + 4, y: y + 4 });
  await town.press("Control+Digit1");
  await town.press("Escape");
  for (let notch = 0; notch < 4; notch++) {
    await town.press("Minus");
  }
  await town.lookAt(middle);
  const lens = await town.lens();
  await page.evaluate(
    async (orders) => {
      for (const order of orders) {
        await window.questhold.request("submit", { type: "order", order });
      }
    },
    ordersOf(scene, await town.views.now()),
  );
  await town.step(8);
  const state = await town.views.now();
  const inView = copiesOf(state.units, lens).length;
  if (scene !== emptyTown && inView < leastInView) {
    throw new Error(`Only ${inView} units are in view, ${scene.name}.`);
  }
  await town.views.stop();
  return { app: questhold.electron, page, town, state };
}

async function playing<Value>(
  scene: Scene,
  measure: (staged: Stage) => Promise<Value>,
): Promise<Value> {
  const questhold = new Questhold({ snapshots: false });
  try {
    const staged = await stage(questhold, scene);
    await staged.town.speed("1×").click();
    return await measure(staged);
  } finally {
    await questhold.dispose();
  }
}

function row(
  title: string,
  ours: number,
  peer: number | null,
  peerName: string | null,
): Measurement {
  return { name: "frames", case: title, unit: "ms", ours, peer, peerName };
}

/** On the first lap, nothing has been drawn at the closer zooms yet. */
async function timeFrames(
  title: string,
  { app, page, town, state }: Stage,
  bare: ElectronApplication,
): Promise<Measurement[]> {
  const lap = (): Promise<Drawn> => town.land.evaluate(driveMap, tour);
  await town.lookAt(middle);
  await town.land.hover();
  await page.mouse.down({ button: "middle" });
  const first = await lap();
  const ours = await costOf(app, async () => (await lap()).times);
  await page.mouse.up({ button: "middle" });
  await town.pause();
  const lens = await town.lens();
  const legs = first.scales.map((scale) =>
    spritesOf(state, lensOn(middle, scale, lens, lens.isometric)),
  );
  const floor = await timeBare(bare, town, legs);
  await town.speed("1×").click();
  const sprites = legs[0]?.length.toLocaleString("en");
  return [
    row(
      `a frame, ${title}`,
      ours.drawing,
      floor.drawing,
      `a bare loop, up to ${sprites} sprites`,
    ),
    row(`the longest, ${title}`, ours.longest, floor.longest, "a bare loop"),
    row(
      `the longest of the first lap, ${title}`,
      longestOf(first.times),
      null,
      null,
    ),
    row(`the match, for a frame, ${title}`, ours.main, null, null),
  ];
}

const benchmark: Benchmark = async () => {
  const bare = await launchBare();
  try {
    const calm = await playing(emptyTown, ({ page, town }) =>
      timeClicks(page, town),
    );
    const rows: Measurement[] = [];
    for (const scene of crowds) {
      await playing(scene, async (staged) => {
        const { name } = scene;
        const { page, town } = staged;
        rows.push(...(await timeFrames(`${name}, above`, staged, bare)));
        const { select, order } = await timeClicks(page, town);
        await town.minimap.getByRole("button", { name: "Isometric" }).click();
        rows.push(
          ...(await timeFrames(`${name}, isometric`, staged, bare)),
          row(`a selection, ${name}`, select, calm.select, emptyTown.name),
          row(`an order, ${name}`, order, calm.order, emptyTown.name),
        );
      });
    }
    return rows;
  } finally {
    await bare.close();
  }
};

export default benchmark;
