import { contextBridge, ipcRenderer, webFrame, webUtils } from "electron";
import type { Bridge } from "./channels.ts";
import { afterRush } from "./rush.ts";

/*
 * The context bridge copies a view one property at a time, which takes longer than
 * the turn that made it. A DOM event's detail crosses between the worlds in one piece.
 */

const relayed = new Set<string>();

function relay(name: string): void {
  if (!relayed.has(name)) {
    relayed.add(name);
    ipcRenderer.on(name, (_event, ...detail: unknown[]) => {
      dispatchEvent(new CustomEvent(`questhold:${name}`, { detail }));
    });
  }
}

/** This runs in the page from its source text, so it can use nothing around it. */
function expose(
  request: Bridge["request"],
  pathOf: Bridge["pathOf"],
  want: (name: string) => void,
): void {
  const on: Bridge["on"] = (name, listener) => {
    const forward = (event: Event): void => {
      const payload: unknown = event instanceof CustomEvent && event.detail;
      if (Array.isArray(payload)) {
        Reflect.apply(listener, undefined, payload);
      }
    };
    want(name);
    addEventListener(`questhold:${name}`, forward);
    return () => removeEventListener(`questhold:${name}`, forward);
  };
  const value: Bridge = Object.freeze({ request, on, pathOf });
  Object.defineProperty(window, "questhold", { value, enumerable: true });
}

ipcRenderer.on(
  "print",
  afterRush(() => webFrame.clearCache()),
);

const args: Parameters<typeof expose> = [
  (name, ...payload) => ipcRenderer.invoke(name, ...payload),
  (file) => webUtils.getPathForFile(file),
  relay,
];
contextBridge.executeInMainWorld({ func: expose, args });
