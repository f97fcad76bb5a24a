import { on } from "svelte/events";
import {
  tileAt,
  toWorld,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import type { Commander } from "./commander.svelte.ts";

const buttons = { left: 0, middle: 1, right: 2 } as const;
/** A press that moves fewer pixels than this is a click. */
const slack = 5;
/** How far a wheel or touchpad must turn for one step of zoom. A wheel's notch is at least this. */
const notch = 50;

/** Listens to the mouse on the map, and returns the function that stops. */
export function listenToMouse(
  map: HTMLElement,
  commander: Commander,
): () => void {
  const { camera } = commander;
  let press: { button: number; screen: Point; world: Point } | null = null;
  let turned = 0;

  function follow(event: MouseEvent): Point {
    const { left, top } = map.getBoundingClientRect();
    commander.pointer = {
      x: (event.clientX - left) * camera.density,
      y: (event.clientY - top) * camera.density,
    };
    return commander.pointer;
  }

  function down(event: PointerEvent): void {
    const screen = follow(event);
    const { button } = event;
    press = { button, screen, world: toWorld(camera.lens, screen) };
    map.setPointerCapture(event.pointerId);
    if (button === buttons.right && commander.isArmed) {
      commander.cancel();
    } else if (button === buttons.right) {
      commander.sendToAim(event.shiftKey);
    }
  }

  function move(event: PointerEvent): void {
    const before = commander.pointer;
    const now = follow(event);
    // A second button that goes down during a drag comes as a move.
    if (event.button === buttons.right && commander.ghost?.anchor) {
      letGo();
    } else if (press?.button === buttons.middle && before) {
      commander.pan(before.x - now.x, before.y - now.y);
    } else if (press?.button === buttons.left) {
      const { screen, world } = press;
      if (
        Math.hypot(now.x - screen.x, now.y - screen.y) >
        slack * camera.density
      ) {
        dragFrom(world);
      }
    }
  }

  function dragFrom(world: Point): void {
    const { ghost } = commander;
    if (ghost?.makesLines) {
      ghost.anchor ??= tileAt(world);
    } else if (!commander.isArmed) {
      commander.boxCorner = world;
    }
  }

  function up(event: PointerEvent): void {
    const { box } = commander;
    if (box) {
      commander.selectWithin(box, event.shiftKey);
    } else if (press?.button === buttons.left) {
      commander.click(event.shiftKey);
    }
    letGo();
  }

  function letGo(): void {
    press = null;
    commander.boxCorner = null;
    if (commander.ghost) {
      commander.ghost.anchor = null;
    }
  }

  function turn(event: WheelEvent): void {
    event.preventDefault();
    turned = (turned * event.deltaY > 0 ? turned : 0) + event.deltaY;
    if (Math.abs(turned) >= notch) {
      commander.zoom(turned < 0 ? 1 : -1, follow(event));
      turned = 0;
    }
  }

  const subscriptions = [
    on(map, "pointerdown", down),
    on(map, "pointermove", move),
    on(map, "pointerup", up),
    on(map, "pointercancel", letGo),
    on(map, "pointerleave", () => (commander.pointer = null)),
    on(map, "wheel", turn, { passive: false }),
    on(map, "contextmenu", (event) => event.preventDefault()),
    on(map, "dblclick", (event) => {
      if (!commander.ghost) {
        commander.selectAlike(event.shiftKey);
      }
    }),
  ];
  return () => subscriptions.forEach((unsubscribe) => unsubscribe());
}
