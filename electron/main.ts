import { app, dialog } from "electron";
import { readFlags, type Flags } from "./flags.ts";
import { keepFootprintSmall } from "./footprint.ts";
import { launch } from "./launch.ts";
import { logFaults } from "./log.ts";
import { declareSchemes } from "./window/schemes.ts";
import { isUnsandboxedAppImage, lockDown } from "./window/security.ts";

function start(flags: Flags): void {
  if (flags.userDataDirectory !== null) {
    app.setPath("userData", flags.userDataDirectory);
  }
  // The lock belongs to the user data directory, so two windows never write one save.
  if (!app.requestSingleInstanceLock({ pack: flags.pack })) {
    app.quit();
    return;
  }
  keepFootprintSmall();
  logFaults();
  declareSchemes();
  lockDown();
  // Electron becomes ready only once this module has run to its end.
  void launch(flags);
}

const flags = readFlags(process.argv.slice(1));
if (isUnsandboxedAppImage()) {
  void app.whenReady().then(() => {
    dialog.showErrorBox(
      "Questhold cannot start its sandbox.",
      "An AppImage needs user namespaces for that, and this system restricts them. Install the deb package instead.",
    );
    app.exit(1);
  });
} else if (flags.ok) {
  start(flags.value);
} else {
  console.error(flags.reason);
  app.exit(2);
}
