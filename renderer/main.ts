import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/literata/opsz-italic.css";
import "@fontsource-variable/literata/opsz.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { mount } from "svelte";
import { Preferences } from "./settings/preferences.svelte.ts";
import App from "./shell/App.svelte";
import { Shell } from "./shell/shell.svelte.ts";

const shell = new Shell();
// Text that is laid out before its font is there has to be laid out again.
for (const font of [
  "1em Inter Variable",
  "1em Literata Variable",
  "italic 1em Literata Variable",
]) {
  void document.fonts.load(font);
}
const listed = shell.refreshMenu();
// Nothing is drawn before the settings arrive, so the wrong theme never shows.
const settings = await window.questhold.request("getSettings");
const preferences = new Preferences(settings, (reason) => shell.warn(reason));
mount(App, { target: document.body, props: { shell, preferences } });
await listed;
await window.questhold.request("rejoinGame");
