import type { Settings } from "../../../electron/channels.ts";

type Rebound = Settings["keys"];

/** Everything that a key can do in a settlement, with the key that does it at first. */
export const controls = [
  { name: "up", label: "Scroll up", code: "ArrowUp" },
  { name: "down", label: "Scroll down", code: "ArrowDown" },
  { name: "left", label: "Scroll left", code: "ArrowLeft" },
  { name: "right", label: "Scroll right", code: "ArrowRight" },
  { name: "zoomIn", label: "Zoom in", code: "Equal" },
  { name: "zoomOut", label: "Zoom out", code: "Minus" },
  { name: "home", label: "Go home", code: "KeyH" },
  { name: "alert", label: "Go to the last alert", code: "KeyJ" },
  { name: "view", label: "Switch the view", code: "KeyV" },
  { name: "pause", label: "Pause", code: "Space" },
  { name: "faster", label: "Faster", code: "BracketRight" },
  { name: "slower", label: "Slower", code: "BracketLeft" },
  { name: "idle", label: "Next idle worker", code: "Period" },
  { name: "army", label: "Select the army", code: "Comma" },
  { name: "attack", label: "Attack-move", code: "KeyA" },
  { name: "stop", label: "Stop units", code: "KeyS" },
  { name: "build", label: "Build menu", code: "KeyB" },
  { name: "research", label: "Research", code: "KeyT" },
  { name: "rotate", label: "Rotate", code: "KeyR" },
  { name: "demolish", label: "Demolish", code: "Delete" },
  { name: "cancel", label: "Cancel, or menu", code: "Escape" },
  { name: "click", label: "Select, or place", code: "Enter" },
  { name: "send", label: "Send units", code: "KeyG" },
  ...([1, 2, 3, 4, 5, 6, 7, 8, 9] as const).map(
    (group) =>
      ({
        name: `group${group}`,
        label: `Group ${group}`,
        code: `Digit${group}`,
        group,
      }) as const,
  ),
] as const;

export type Control = (typeof controls)[number];

export function codeOf(control: Control, rebound: Rebound): string {
  return rebound[control.name] ?? control.code;
}

export function controlAt(code: string, rebound: Rebound): Control | undefined {
  return controls.find((control) => codeOf(control, rebound) === code);
}

/** A control that had the key takes this one's old key, so that none is left without. */
export function rebind(
  rebound: Rebound,
  control: Control,
  code: string,
): Rebound {
  const rival = controlAt(code, rebound);
  return {
    ...rebound,
    ...(rival && { [rival.name]: codeOf(control, rebound) }),
    [control.name]: code,
  };
}

/** Tab moves the focus, and the others change what a key or click does. */
export function isBindable(code: string): boolean {
  return !/^(Tab|(Shift|Control|Alt|Meta)(Left|Right)|Unidentified|)$/.test(
    code,
  );
}

const keyCaps: Partial<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Escape: "Esc",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  Slash: "/",
};

/** What is printed on the key that a control is bound to. */
export function keyCap(name: Control["name"], rebound: Rebound): string {
  const control = controls.find((other) => other.name === name);
  const code = control ? codeOf(control, rebound) : "";
  return (
    keyCaps[code] ??
    code.replace(/^(Key|Digit)/, "").replaceAll(/(?<=[a-z])(?=[A-Z\d])/g, " ")
  );
}
