import { app } from "electron";

/** Must be called before the app is ready. */
export function keepFootprintSmall(): void {
  const { commandLine } = app;
  // The page has no network, so Chromium's service for it is not worth a process.
  const features = commandLine.getSwitchValue("enable-features");
  commandLine.appendSwitch(
    "enable-features",
    [features, "NetworkServiceInProcess2"].filter(Boolean).join(","),
  );
  // Left alone, V8 lets a long story's garbage take 150 MB in the page, many times what is in use.
  if (!commandLine.hasSwitch("js-flags")) {
    commandLine.appendSwitch(
      "js-flags",
      "--max-semi-space-size=2 --heap-growing-percent=30",
    );
  }
}
