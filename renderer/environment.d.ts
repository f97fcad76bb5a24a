/// <reference types="vite/client" />
import type { Bridge } from "../electron/channels.ts";

declare global {
  interface Window {
    readonly questhold: Bridge;
  }
}
