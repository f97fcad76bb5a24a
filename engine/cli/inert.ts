const control = /[^\P{Cc}\n\t]/u;
const controls = new RegExp(control, "gu");
const controlsThatJsonKeeps = /[\u007f-\u009f]/g;

/** Text from a pack or a save, unable to move the cursor, retitle the window or write to the clipboard. */
export function inert(text: string): string {
  return control.test(text) ? text.replace(controls, "\ufffd") : text;
}

export function inertLine(text: string): string {
  return inert(text.replace(/[\r\n\t]+/g, " "));
}

/** The same JSON, with the control characters that it may hold raw escaped too. */
export function inertJson(json: string): string {
  return json.replace(
    controlsThatJsonKeeps,
    (kept) => `\\u00${kept.charCodeAt(0).toString(16)}`,
  );
}
