import { app } from "electron";
import type { NodeLogger } from "electron-log";
import { dirname, join } from "node:path";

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
  opened.info(
    `Questhold ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${process.arch}`,
  );
  return opened;
}

/** The library loads, and the versions are written, only when the log is first needed. */
function openLog(): Promise<NodeLogger> {
  return (logger ??= openLogger());
}

/** Makes sure that there is something in it. */
export async function logFolder(): Promise<string> {
  await openLog();
  return dirname(logFile());
}

function logError(...parts: unknown[]): void {
  openLog()
    .then((opened) => opened.error(...parts))
    // Left unhandled, this failure would be logged in turn, without end.
    .catch((error: unknown) => console.error(...parts, error));
}

/** Logs uncaught errors and crashes, whichever process has them. */
export function logFaults(): void {
  process.on("uncaughtExceptionMonitor", (error) =>
    logError("Uncaught error:", error),
  );
  process.on("unhandledRejection", (reason) =>
    logError("Unhandled rejection:", reason),
  );
  app.on("child-process-gone", (_event, { type, reason, exitCode }) =>
    logError(`The ${type} process ended: ${reason} (${exitCode})`),
  );
  app.on("render-process-gone", (_event, _page, { reason, exitCode }) =>
    logError(`The page's process ended: ${reason} (${exitCode})`),
  );
  app.on("web-contents-created", (_event, page) => {
    page.on("unresponsive", () => logError("The page does not respond."));
    page.on("console-message", ({ level, message, sourceId, lineNumber }) => {
      if (level === "error") {
        logError("In the page:", message, `(${sourceId}:${lineNumber})`);
      }
    });
  });
}
