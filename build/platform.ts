export const isRoot = process.getuid?.() === 0;

export const hasDisplay =
  process.platform !== "linux" ||
  Boolean(process.env.DISPLAY) ||
  Boolean(process.env.WAYLAND_DISPLAY);

/** Chromium refuses to start its sandbox as root. */
export const electronFlags = isRoot ? ["--no-sandbox"] : [];
