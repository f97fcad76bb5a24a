import { BrowserWindow, nativeTheme, screen, type Rectangle } from "electron";
import type { Settings } from "../channels.ts";
import { locations } from "../locations.ts";
import { backgrounds } from "./backgrounds.ts";
import { addContextMenu } from "./menu.ts";
import { fitInto, type Placement } from "./placement.ts";
import { securePreferences } from "./security.ts";

type Theme = Settings["theme"];

/** The app's one window. */
export class AppWindow {
  readonly frame: BrowserWindow;
  private theme: Theme = "system";
  /** Electron forgets these bounds, and that the window is maximised, when it goes on to full screen. */
  private maximisedFrom: Rectangle | null = null;

  constructor(
    private readonly address: string,
    theme: Theme,
    { bounds, maximised, fullScreen }: Placement,
  ) {
    this.adopt(theme);
    const display = bounds
      ? screen.getDisplayMatching(bounds)
      : screen.getPrimaryDisplay();
    this.frame = new BrowserWindow({
      ...fitInto(display.workArea, bounds),
      minWidth: 640,
      minHeight: 480,
      autoHideMenuBar: true,
      backgroundColor: this.background(),
      icon: locations.icon,
      webPreferences: { ...securePreferences, preload: locations.preload },
    });
    this.frame.on("maximize", () => {
      this.maximisedFrom ??= this.frame.getNormalBounds();
    });
    this.frame.on("unmaximize", () => {
      if (this.frame.isNormal()) {
        this.maximisedFrom = null;
      }
    });
    if (maximised) {
      this.maximisedFrom = this.frame.getBounds();
      this.frame.maximize();
    }
    if (fullScreen) {
      this.frame.setFullScreen(true);
    }
    addContextMenu(this.frame);
    nativeTheme.on("updated", () => this.paint());
  }

  placement(): Placement {
    return {
      bounds: this.maximisedFrom ?? this.frame.getNormalBounds(),
      maximised: this.maximisedFrom !== null,
      fullScreen: this.frame.isFullScreen(),
    };
  }

  load(): void {
    // Electron logs a failure itself, and closing the window early counts as one.
    this.frame.loadURL(this.address).catch(() => undefined);
  }

  /** The page has been replaced, has crashed, or has closed with the window. */
  onPageGone(listener: () => void): void {
    this.frame.webContents.on("did-navigate", listener);
    this.frame.webContents.on("render-process-gone", listener);
    this.frame.on("closed", listener);
  }

  setTheme(theme: Theme): void {
    this.adopt(theme);
    this.paint();
  }

  bringToFront(): void {
    if (this.frame.isMinimized()) {
      this.frame.restore();
    }
    this.frame.focus();
  }

  /** The title bar, menus and dialogs follow the theme too. */
  private adopt(theme: Theme): void {
    this.theme = theme;
    nativeTheme.themeSource = theme === "contrast" ? "dark" : theme;
  }

  private background(): string {
    const system = nativeTheme.shouldUseDarkColors ? "dark" : "light";
    return backgrounds[this.theme === "system" ? system : this.theme];
  }

  private paint(): void {
    if (!this.frame.isDestroyed()) {
      this.frame.setBackgroundColor(this.background());
    }
  }
}
