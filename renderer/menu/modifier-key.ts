/** The key that is held for shortcuts on this system. */
export const modifier = navigator.userAgent.includes("Macintosh")
  ? "⌘"
  : "Ctrl";
