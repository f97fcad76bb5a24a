import { ipcMain, type WebContents } from "electron";
import type { Requests } from "../channels.ts";
import { isFromPage } from "../window/security.ts";
import { payloads, type Payload, type RequestName } from "./payloads.ts";

type Answer<Name extends RequestName> = ReturnType<Requests[Name]>;

export type Handlers<Names extends RequestName = RequestName> = {
  [Name in Names]: (
    ...payload: Payload<Name>
  ) => Answer<Name> | Promise<Answer<Name>>;
};

/** The only way into the main process. A request from elsewhere, or of the wrong shape, is rejected. */
export function answerRequests<Names extends RequestName>(
  window: WebContents,
  handlers: Handlers<Names>,
): void {
  for (const name in handlers) {
    ipcMain.handle(name, (event, ...payload: unknown[]) => {
      if (!isFromPage(event, window)) {
        throw new Error(`Only the app's own page may send ${name}.`);
      }
      if (!payloads[name](payload)) {
        throw new Error(`${name} does not take these arguments.`);
      }
      return handlers[name](...payload);
    });
  }
}
