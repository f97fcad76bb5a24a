import { fitInto } from "../../../electron/window/placement.ts";
import { scratchFolder } from "../scratch.ts";

const bounds = fitInto({ x: 0, y: 0, width: 2560, height: 1440 }, null);

/** The floor: a window of our size that echoes a line in the page. It has no menu, preload, IPC or fonts, and keeps 60 lines. */
export function blankApp(): string {
  return scratchFolder({
    "package.json": JSON.stringify({ name: "blank", main: "main.js" }),
    "main.js": `
      const { app, BrowserWindow, Menu } = require("electron");
      Menu.setApplicationMenu(null);
      app.whenReady().then(() => {
        const webPreferences = { spellcheck: false };
        new BrowserWindow({ ...${JSON.stringify(bounds)}, webPreferences }).loadFile("index.html");
      });`,
    "index.html": `<!doctype html>
      <div role="log" style="height: 90vh; overflow: auto"><p>Ready.</p></div>
      <input aria-label="Command" />
      <script>
        const log = document.querySelector("div");
        const field = document.querySelector("input");
        field.focus();
        field.onkeydown = ({ key }) => {
          if (key !== "Enter") return;
          log.appendChild(document.createElement("p")).textContent = field.value;
          field.value = "";
          if (log.children.length > 60) log.firstChild.remove();
          log.scrollTop = log.scrollHeight;
        };
      </script>`,
  });
}
