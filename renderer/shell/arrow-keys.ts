/** Lets Up, Down, Home and End move the focus round the buttons inside the listening element. */
export function moveFocusByArrows(
  event: KeyboardEvent & { currentTarget: HTMLElement },
  selector = "button:enabled",
): void {
  const buttons = [
    ...event.currentTarget.querySelectorAll<HTMLElement>(selector),
  ];
  const current = buttons.findIndex((button) => button === event.target);
  const targets: Partial<Record<string, number>> = {
    ArrowDown: (current + 1) % buttons.length,
    ArrowUp: current - 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target !== undefined) {
    event.preventDefault();
    buttons.at(target)?.focus();
  }
}
