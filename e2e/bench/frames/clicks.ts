import type { Page } from "@playwright/test";
import { setTimeout as pause } from "node:timers/promises";
import { toScreen } from "../../../engine/settlement/geometry.ts";
import type { TownWindow } from "../../fixture/town-window.ts";
import { quantile } from "../timing.ts";
import { middle } from "./scenes.ts";

const rounds = 15;

/** In a page: when the status bar has been busy and is no longer, and that has been painted. Milliseconds since 1970. */
function whenAnswered(status: Element): { time: Promise<number> } {
  const time = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (status.ariaBusy === "false") {
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () =>
          resolve(performance.timeOrigin + performance.now());
        requestAnimationFrame(() => port2.postMessage(null));
      }
    });
    observer.observe(status, { attributeFilter: ["aria-busy"] });
  });
  return { time };
}

/** Median milliseconds from the mouse, through the main process, to the painted answer. Control group 1 gets the orders. */
export async function timeClicks(
  page: Page,
  town: TownWindow,
): Promise<Record<"select" | "order", number>> {
  const { x: left = 0, y: top = 0 } = (await town.land.boundingBox()) ?? {};
  const lens = await town.lens();
  const time = async (act: () => Promise<void>): Promise<number> => {
    const answer = await town.status.evaluateHandle(whenAnswered);
    // A click comes at any moment of a frame and of a tick.
    await pause(20 + 50 * Math.random());
    const sent = performance.timeOrigin + performance.now();
    await act();
    return (await answer.evaluate(({ time }) => time)) - sent;
  };
  const times: Record<"select" | "order", number[]> = { select: [], order: [] };
  for (let round = 0; round < rounds; round++) {
    const { x, y } = toScreen(lens, middle.x + round - 7, middle.y + 5);
    await page.mouse.move(left + x, top + y);
    await page.mouse.down();
    times.select.push(await time(() => page.mouse.up()));
    await town.press("Digit1");
    times.order.push(await time(() => page.mouse.down({ button: "right" })));
    await page.mouse.up({ button: "right" });
  }
  return {
    select: quantile(times.select, 0.5),
    order: quantile(times.order, 0.5),
  };
}
