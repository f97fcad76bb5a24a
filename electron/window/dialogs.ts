import {
  app,
  dialog,
  type BrowserWindow,
  type FileFilter,
  type OpenDialogOptions,
  type SaveDialogOptions,
} from "electron";
import { basename, dirname, join } from "node:path";
import { contains } from "../../engine/node/pack-folder.ts";
import { replayExtension } from "../../engine/node/replay-files.ts";
import { logFile } from "../log.ts";

async function askWhich(
  window: BrowserWindow,
  options: OpenDialogOptions,
): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, options);
  return filePaths[0] ?? null;
}

export function askForPack(window: BrowserWindow): Promise<string | null> {
  return askWhich(window, {
    title: "Choose a game's folder",
    buttonLabel: "Add game",
    properties: ["openDirectory"],
  });
}

export function askForPackFile(window: BrowserWindow): Promise<string | null> {
  return askWhich(window, {
    title: "Choose a zip or a game.yaml",
    buttonLabel: "Add game",
    filters: [{ name: "Games", extensions: ["zip", "yaml", "yml", "json"] }],
    properties: ["openFile"],
  });
}

async function askWhere(
  window: BrowserWindow,
  options: SaveDialogOptions,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    ...options,
    properties: ["createDirectory", "showOverwriteConfirmation"],
  });
  return canceled ? null : filePath;
}

export function askForTranscriptFile(
  window: BrowserWindow,
): Promise<string | null> {
  return askWhere(window, {
    title: "Export the transcript",
    defaultPath: join(app.getPath("documents"), "transcript.txt"),
    filters: [{ name: "Text", extensions: ["txt"] }],
  });
}

const exported = {
  save: [{ name: "Questhold saves", extensions: ["qhsave"] }],
  replay: [{ name: "Questhold replays", extensions: [replayExtension] }],
} as const satisfies Record<string, FileFilter[]>;

export function askWhereToExport(
  window: BrowserWindow,
  sort: keyof typeof exported,
  label: string,
): Promise<string | null> {
  const name = label.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60);
  const filters = exported[sort];
  return askWhere(window, {
    title: `Export the ${sort}`,
    defaultPath: join(
      app.getPath("documents"),
      `${name}.${filters[0].extensions[0]}`,
    ),
    filters,
  });
}

export function askWhatToImport(
  window: BrowserWindow,
  sort: keyof typeof exported,
): Promise<string | null> {
  return askWhich(window, {
    title: `Choose an exported ${sort}`,
    buttonLabel: "Import",
    filters: exported[sort],
    properties: ["openFile"],
  });
}

export function askForNewPack(window: BrowserWindow): Promise<string | null> {
  return askWhere(window, {
    title: "Name the new game's folder",
    buttonLabel: "Create",
    defaultPath: join(app.getPath("documents"), "my-game"),
  });
}

export function askForZipFile(
  window: BrowserWindow,
  packFolder: string,
): Promise<string | null> {
  const documents = app.getPath("documents");
  const parent = contains(packFolder, documents)
    ? dirname(packFolder)
    : documents;
  return askWhere(window, {
    title: "Export the game",
    defaultPath: join(parent, `${basename(packFolder)}.zip`),
    filters: [{ name: "Zip", extensions: ["zip"] }],
  });
}

export function askForTestFile(
  window: BrowserWindow,
  testsFolder: string,
): Promise<string | null> {
  return askWhere(window, {
    title: "Record this playthrough as a test",
    defaultPath: join(testsFolder, "playthrough.txt"),
    filters: [{ name: "Text", extensions: ["txt"] }],
  });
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

/** True to open the start menu, false to quit. */
export async function askAfterRepeatedCrashes(
  window: BrowserWindow,
): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: "error",
    message: "The window keeps crashing.",
    detail: `Continue, on the start menu, goes back to your game. The crashes are listed in ${logFile()}.`,
    buttons: ["Open the start menu", "Quit"],
    cancelId: 0,
  });
  return response === 0;
}
