import type { ElectronApplication, Page } from "@playwright/test";

/** Runs in the process that it watches. It gives the longest wait of a timer since it was last asked. */
function watchTimer(): { take(): number } {
  let last = performance.now();
  let longest = 0;
  setInterval(() => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  }, 4);
  return {
    take() {
      const taken = Math.max(longest, performance.now() - last);
      last = performance.now();
      longest = 0;
      return taken;
    },
  };
}

/** The function that it returns gives the longest stall of the main process or the page since its last call, in milliseconds. */
export async function watchStalls(
  electron: ElectronApplication,
  page: Page,
): Promise<() => Promise<number>> {
  const watches = [
    await electron.evaluateHandle(watchTimer),
    await page.evaluateHandle(watchTimer),
  ];
  return async () => {
    const stalls = await Promise.all(
      watches.map((watch) => watch.evaluate((own) => own.take())),
    );
    return Math.max(...stalls);
  };
}
