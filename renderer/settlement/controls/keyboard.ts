import type { Commander } from "./commander.svelte.ts";
import type { Control } from "./keys.ts";
import type { Pace } from "./pace.svelte.ts";
import type { Scrolling } from "./scrolling.svelte.ts";

export interface KeyTargets {
  readonly commander: Commander;
  readonly scrolling: Scrolling;
  readonly pace: Pace;
  readonly openBuildMenu: () => void;
  readonly openResearch: () => void;
  readonly switchView: () => void;
  readonly leave: () => void;
}

/** Whether the control that has the focus has a use of its own for this key. */
export function isTaken({ target, code }: KeyboardEvent): boolean {
  const presses = code === "Space" || code.endsWith("Enter");
  const scrolls = code.startsWith("Arrow");
  return (
    target instanceof HTMLElement &&
    code !== "Escape" &&
    (target.matches("input:not([type=range]), select") ||
      (presses && target.matches("button")) ||
      (scrolls && target.matches("[role=group], [role=log], input")))
  );
}

export function useControl(
  control: Control,
  event: KeyboardEvent,
  {
    commander,
    scrolling,
    pace,
    openBuildMenu,
    openResearch,
    switchView,
    leave,
  }: KeyTargets,
): void {
  const { shiftKey } = event;
  if ("group" in control) {
    if (event.ctrlKey || event.metaKey) {
      commander.storeGroup(control.group);
    } else {
      commander.recallGroup(control.group, shiftKey);
    }
    return;
  }
  const actions: Record<typeof control.name, () => void> = {
    up: () => scrolling.press("up"),
    down: () => scrolling.press("down"),
    left: () => scrolling.press("left"),
    right: () => scrolling.press("right"),
    zoomIn: () => commander.zoom(1),
    zoomOut: () => commander.zoom(-1),
    home: () => commander.goHome(),
    alert: () => commander.visit(commander.town.alerts.last),
    view: switchView,
    attack: () => commander.readyCharge(),
    pause: () => pace.togglePause(),
    faster: () => pace.shift(1),
    slower: () => pace.shift(-1),
    idle: () => commander.selectIdleWorker(),
    army: () => commander.selectArmy(shiftKey),
    stop: () => commander.stop(),
    build: openBuildMenu,
    research: openResearch,
    rotate: () => commander.ghost?.rotate(),
    click: () => commander.click(shiftKey),
    send: () => commander.sendToAim(shiftKey),
    cancel: () => commander.cancel() || leave(),
    demolish: () => {
      const action = commander.chosen.panel?.actions.find(
        ({ order }) => order.type === "demolish" || order.type === "cancel",
      );
      if (action) {
        commander.act(action);
      }
    },
  };
  actions[control.name]();
}
