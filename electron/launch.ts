import { app, Menu } from "electron";
import type { Flags } from "./flags.ts";
import { Shelf } from "./library/shelf.ts";
import { locations } from "./locations.ts";
import { openSettings } from "./settings.ts";
import { pageAddress } from "./window/addresses.ts";
import { openPlacement } from "./window/placement.ts";
import { servePage } from "./window/schemes.ts";
import { AppWindow } from "./window/window.ts";

/** Opens the window first, so that the engine loads while Chromium starts the page's process. */
export async function launch(flags: Flags): Promise<void> {
  // Electron would build a menu of its own, only for ours to replace it.
  Menu.setApplicationMenu(null);
  const dataDirectory = app.getPath("userData");
  const [settings, placement, shelf] = await Promise.all([
    openSettings(dataDirectory),
    openPlacement(dataDirectory),
    Shelf.open(locations.shippedPacks, dataDirectory),
    app.whenReady(),
  ]);
  servePage(locations.renderer);
  const window = new AppWindow(
    pageAddress(flags.seed),
    settings.values.theme,
    placement.values,
  );
  window.load();

  // As CommonJS this yields to no other event, so no request can come before its handler.
  const { connect } = await import("./connect.ts");
  connect({ window, settings, placement, shelf }, flags);
}
