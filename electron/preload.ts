import { contextBridge, ipcRenderer, webUtils } from "electron";
import type { Bridge } from "./channels.ts";

const bridge: Bridge = {
  request: (name, ...payload) => ipcRenderer.invoke(name, ...payload),
  on(name, listener) {
    // The event object would hand the page all of ipcRenderer.
    const forward = (_event: unknown, ...payload: unknown[]): void => {
      Reflect.apply(listener, undefined, payload);
    };
    ipcRenderer.on(name, forward);
    return () => {
      ipcRenderer.off(name, forward);
    };
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld("questhold", bridge);
