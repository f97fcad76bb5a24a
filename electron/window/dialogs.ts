import { app, dialog, type BrowserWindow } from "electron";
import { join } from "node:path";

export async function askForPack(
  window: BrowserWindow,
): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: "Choose a game's folder",
    buttonLabel: "Add game",
    properties: ["openDirectory"],
  });
  return filePaths[0] ?? null;
}

export async function askForTranscriptFile(
  window: BrowserWindow,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: "Export the transcript",
    defaultPath: join(app.getPath("documents"), "transcript.txt"),
    filters: [{ name: "Text", extensions: ["txt"] }],
    properties: ["showOverwriteConfirmation"],
  });
  return canceled ? null : filePath;
}

export async function askToQuitUnsaved(
  window: BrowserWindow,
  reason: string,
): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: "warning",
    message: "Your latest progress could not be saved.",
    detail: reason,
    buttons: ["Stay", "Quit without saving"],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
