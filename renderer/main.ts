// These come first, to get the files that index.html preloads.
import "./styles/latin-fonts.css";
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
// Nothing is drawn before the settings arrive, so the wrong theme never shows.
const settings = window.questhold.request("getSettings");
const listed = shell.refreshMenu();
// Text that is laid out before its font is there has to be laid out again.
await Promise.allSettled(
  [...document.fonts]
    .filter(({ family }) => family.includes("Latin"))
    .map((face) => face.load()),
);
const preferences = new Preferences(await settings, (reason) =>
  shell.warn(reason),
);
mount(App, { target: document.body, props: { shell, preferences } });
await listed;
await window.questhold.request("rejoinGame");
