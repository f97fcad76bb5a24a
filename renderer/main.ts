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
const listed = shell.refreshLibrary();
// Nothing is drawn before the settings arrive, so the wrong theme never shows.
const settings = await window.questhold.request("getSettings");
const preferences = new Preferences(settings, (reason) => shell.warn(reason));
mount(App, { target: document.body, props: { shell, preferences } });
await listed;
await window.questhold.request("rejoinGame");
