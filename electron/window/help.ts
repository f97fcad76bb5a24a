import { app, dialog, shell } from "electron";
import { locations } from "../locations.ts";
import { logFolder } from "../log.ts";

export function describeApp(): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: `© The Questhold authors, under the MIT licence.\nRuns on Electron ${process.versions.electron}.`,
    iconPath: locations.icon,
  });
}

async function open(path: string): Promise<void> {
  const failure = await shell.openPath(path);
  if (failure !== "") {
    dialog.showErrorBox(`${path} cannot be opened.`, failure);
  }
}

export function openCredits(): void {
  void open(locations.credits);
}

export function openLogFolder(): void {
  void logFolder().then(open);
}
