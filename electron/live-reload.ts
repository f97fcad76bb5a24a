import type { Events } from "./channels.ts";
import type { Library } from "./library/library.ts";
import type { Playing } from "./playing.ts";

/** Brings the window up to date with the disk. The running game goes first, because the author is waiting for it. */
export async function takeUpEdits(
  playing: Playing,
  library: Library,
  events: Pick<Events, "setLibrary">,
): Promise<void> {
  await playing.reload();
  const view = await library.viewIfChanged();
  if (view) {
    events.setLibrary(view);
  }
}
