import {
  app,
  Menu,
  type BrowserWindow,
  type MenuItemConstructorOptions as Item,
} from "electron";

const isMac = process.platform === "darwin";

const view: Item[] = [
  { role: "resetZoom" },
  { role: "zoomIn" },
  // On most keyboards the plus sign needs Shift; browsers take the bare key too.
  { role: "zoomIn", accelerator: "CommandOrControl+=", visible: false },
  { role: "zoomOut" },
  { type: "separator" },
  { role: "togglefullscreen" },
  {
    role: "toggleDevTools",
    visible: !app.isPackaged,
    enabled: !app.isPackaged,
  },
];

/** The menu exists for its shortcuts: the window hides its bar until Alt is pressed. */
export function installMenu(): void {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: isMac ? "appMenu" : "fileMenu" },
      { role: "editMenu" },
      { label: "View", submenu: view },
      { role: "windowMenu" },
    ]),
  );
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
