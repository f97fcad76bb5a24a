import { app } from "electron";
import type { NodeLogger } from "electron-log";
import { join } from "node:path";

const mostBytes = 256 * 1024;

let logger: Promise<NodeLogger> | undefined;

export function logFile(): string {
  return join(app.getPath("userData"), "logs", "questhold.log");
}

async function openLogger(): Promise<NodeLogger> {
  // This entry, unlike the one for Electron, opens no channel to the page.
  const { default: opened } = await import("electron-log/node");
  opened.transports.file.resolvePathFn = logFile;
  opened.transports.file.maxSize = mostBytes;
  opened.transports.console.level = "warn";
  return opened;
}

/** The library loads with the first entry, so that start-up does not wait for it. */
export function log(level: "info" | "error", ...parts: unknown[]): void {
  logger ??= openLogger();
  logger
    .then((opened) => opened[level](...parts))
    // Left unhandled, this failure would be logged in turn, without end.
    .catch((error: unknown) => console.error(...parts, error));
}

/** Logs uncaught errors and crashes, whichever process has them. */
export function logFaults(): void {
  process.on("uncaughtExceptionMonitor", (error) =>
    log("error", "Uncaught error:", error),
  );
  process.on("unhandledRejection", (reason) =>
    log("error", "Unhandled rejection:", reason),
  );
  app.on("child-process-gone", (_event, { type, reason, exitCode }) =>
    log("error", `The ${type} process ended: ${reason} (${exitCode})`),
  );
  app.on("render-process-gone", (_event, _page, { reason, exitCode }) =>
    log("error", `The page's process ended: ${reason} (${exitCode})`),
  );
  app.on("web-contents-created", (_event, page) => {
    page.on("unresponsive", () => log("error", "The page does not respond."));
    page.on("console-message", ({ level, message, sourceId, lineNumber }) => {
      if (level === "error") {
        log("error", "In the page:", message, `(${sourceId}:${lineNumber})`);
      }
    });
    page.once("did-finish-load", () =>
      log(
        "info",
        `Questhold ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${process.arch}`,
      ),
    );
  });
}
