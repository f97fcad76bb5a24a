import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { Camera } from "./camera.svelte.ts";

/** In pixels. A hand that moves less than this meant to click. */
const dragThreshold = 5;
const zoomPerWheelPixel = 0.0015;

/** Drag to pan, and turn the wheel to zoom. */
export function panAndZoom(camera: Camera): Attachment<HTMLElement> {
  return (pane) => {
    let held: PointerEvent | null = null;
    const inRem = (pixels: number): number =>
      (pixels * camera.size.x) / pane.clientWidth;

    const listeners = [
      // The command line keeps the focus, so that the player can type on.
      on(pane, "mousedown", (event) => event.preventDefault()),
      on(pane, "pointerdown", (event) => {
        held = event;
      }),
      on(pane, "pointermove", (event) => {
        if (event.buttons === 0 || event.pointerId !== held?.pointerId) return;
        const x = event.clientX - held.clientX;
        const y = event.clientY - held.clientY;
        if (!pane.hasPointerCapture(event.pointerId)) {
          if (Math.hypot(x, y) < dragThreshold) return;
          // This also keeps the click from the room where the drag began.
          pane.setPointerCapture(event.pointerId);
        }
        camera.drag({ x: inRem(x), y: inRem(y) });
        held = event;
      }),
      on(window, "pointerup", () => {
        held = null;
      }),
      on(pane, "wheel", (event) => {
        event.preventDefault();
        const { left, top, width, height } = pane.getBoundingClientRect();
        camera.zoomBy(Math.exp(-event.deltaY * zoomPerWheelPixel), {
          x: inRem(event.clientX - left - width / 2),
          y: inRem(event.clientY - top - height / 2),
        });
      }),
    ];
    return () => listeners.forEach((remove) => remove());
  };
}
