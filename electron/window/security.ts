import {
  app,
  type IpcMainInvokeEvent,
  type Session,
  type WebContents,
  type WebPreferences,
} from "electron";
import { appOrigin, appScheme, packScheme } from "./addresses.ts";

export const securePreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // The spelling checker downloads its dictionaries.
  spellcheck: false,
} satisfies WebPreferences;

export const pagePolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // Sprites are fetched as text, recoloured, and drawn from data addresses.
  `img-src 'self' data: ${packScheme}:`,
  `connect-src ${packScheme}:`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** An SVG in an `<img>` is inert already. This keeps it so however it is opened. */
export const picturePolicy =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

const ownSchemes = new Set([appScheme, packScheme, "devtools"]);

/** An AppImage's launcher turns Chromium's sandbox off, unasked, where user namespaces are restricted. */
export function isUnsandboxedAppImage(): boolean {
  const mount = process.env.APPDIR;
  return (
    mount !== undefined &&
    process.execPath.startsWith(mount) &&
    app.commandLine.hasSwitch("no-sandbox")
  );
}

/** Must be called before the app is ready, so that it covers every page there will be. */
export function lockDown(): void {
  // Request filters do not see name look-ups, such as a link's prefetch.
  app.commandLine.appendSwitch("host-resolver-rules", "MAP * ~NOTFOUND");
  app.on("session-created", lockSession);
  app.on("web-contents-created", (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: "deny" }));
    contents.on("will-frame-navigate", (event) => event.preventDefault());
    contents.on("will-attach-webview", (event) => event.preventDefault());
  });
}

function lockSession(session: Session): void {
  session.setPermissionCheckHandler(() => false);
  session.setPermissionRequestHandler((_contents, _permission, answer) =>
    answer(false),
  );
  session.setSpellCheckerEnabled(false);
  session.on("will-download", (event) => event.preventDefault());
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !ownSchemes.has(url.slice(0, url.indexOf(":"))) }),
  );
}

/** Whether a request comes from the app's own page, at the top of this window. */
export function isFromPage(
  { senderFrame }: IpcMainInvokeEvent,
  window: WebContents,
): boolean {
  return senderFrame === window.mainFrame && senderFrame.origin === appOrigin;
}
