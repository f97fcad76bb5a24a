export type GameKey =
  "search" | "save" | "escape" | "pageUp" | "pageDown" | "type";

/** What a key means on the game screen, unless the control that has the focus has used it. */
export function gameKey(event: KeyboardEvent): GameKey | null {
  if (event.defaultPrevented || event.isComposing) {
    return null;
  }
  if (isShortcut(event)) {
    return shortcuts[event.key.toLowerCase()] ?? null;
  }
  const isLetter = /^\S$/u.test(event.key);
  const inField = event.target instanceof HTMLInputElement;
  return plainKeys[event.key] ?? (isLetter && !inField ? "type" : null);
}

export function isShortcut(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which types letters, as Ctrl with Alt.
  return (event.ctrlKey || event.metaKey) && !event.altKey;
}

const shortcuts: Partial<Record<string, GameKey>> = { f: "search", s: "save" };

const plainKeys: Partial<Record<string, GameKey>> = {
  Escape: "escape",
  PageUp: "pageUp",
  PageDown: "pageDown",
};
