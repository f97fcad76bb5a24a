import {
  app,
  Menu,
  type BrowserWindow,
  type MenuItemConstructorOptions as Item,
} from "electron";
import type { MenuChoice } from "../channels.ts";
import { describeApp, openCredits, openLogFolder } from "./help.ts";

const isMac = process.platform === "darwin";
const separator: Item = { type: "separator" };

function when(applies: boolean, ...items: Item[]): Item[] {
  return applies ? items : [];
}

const view: Item[] = [
  { role: "resetZoom" },
  { role: "zoomIn" },
  // On most keyboards the plus sign needs Shift; browsers take the bare key too.
  { role: "zoomIn", accelerator: "CommandOrControl+=", visible: false },
  { role: "zoomOut" },
  separator,
  { role: "togglefullscreen" },
  ...when(!app.isPackaged, { role: "toggleDevTools" }),
];

/** macOS has Settings, About and Quit under the app's name. Elsewhere the window hides its bar until Alt is pressed. */
export function installMenu(
  window: BrowserWindow,
  choose: (choice: MenuChoice) => void,
): void {
  const item = (id: MenuChoice, label: string, key: string): Item => ({
    id,
    label,
    accelerator: `CommandOrControl+${key}`,
    click: () => choose(id),
  });
  const settings = item("settings", "Se&ttings…", ",");
  // Unlike the role, closing the window lets a host be asked first.
  const quit: Item = {
    ...item("quit", isMac ? `Quit ${app.name}` : "&Quit", "Q"),
    click: () => window.close(),
  };
  const application: Item[] = [
    { role: "about" },
    separator,
    settings,
    separator,
    { role: "services" },
    separator,
    { role: "hide" },
    { role: "hideOthers" },
    { role: "unhide" },
    separator,
    quit,
  ];
  const game: Item[] = [
    item("restart", "&New Game…", "N"),
    item("save", "&Save…", "S"),
    item("load", "&Load…", "O"),
    separator,
    item("hint", "&Hint", "I"),
    separator,
    item("games", "&Games…", "L"),
    ...when(!isMac, settings, separator, quit),
  ];
  const help: Item[] = [
    { id: "credits", label: "Licences and &Credits", click: openCredits },
    { id: "logs", label: "Open &Log Folder", click: openLogFolder },
    ...when(!isMac, separator, { role: "about", label: "&About Questhold" }),
  ];
  describeApp();
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...when(isMac, { label: app.name, submenu: application }),
      { label: "&Game", submenu: game },
      { role: "editMenu", label: "&Edit" },
      { label: "&View", submenu: view },
      ...when(isMac, { role: "windowMenu" }),
      { role: "help", label: "&Help", submenu: help },
    ]),
  );
}

/** Greys out what the start menu would not offer either. */
export function enableMenu(
  playable: boolean,
  running: boolean,
  inStory: boolean,
): void {
  const offered = {
    restart: playable,
    load: playable,
    save: running,
    hint: inStory,
  };
  for (const [id, enabled] of Object.entries(offered)) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (item) {
      item.enabled = enabled;
    }
  }
}

/** Offers the clipboard on a right click in a text box or on selected text. */
export function addContextMenu(window: BrowserWindow): void {
  window.webContents.on("context-menu", (_event, { isEditable, editFlags }) => {
    if (isEditable || editFlags.canCopy) {
      Menu.buildFromTemplate([
        { role: "cut", enabled: editFlags.canCut, visible: isEditable },
        { role: "copy", enabled: editFlags.canCopy },
        { role: "paste", enabled: editFlags.canPaste, visible: isEditable },
      ]).popup({ window });
    }
  });
}
