import { hasDisplay } from "../platform.ts";
import { installDebianPackages, type Purpose } from "./debian-packages.ts";
import { installElectron } from "./electron-runtime.ts";

/** Makes this machine able to open the app's window, on a virtual display if it has no other. */
export function setUpMachine(...more: Purpose[]): void {
  const display: Purpose[] = hasDisplay ? [] : ["virtualDisplay"];
  installDebianPackages("window", ...display, ...more);
  installElectron();
}
