<!-- The line between two panes. `share` is the part of its parent that the second pane takes. -->
<script lang="ts">
  interface Props {
    label: string;
    orientation: "vertical" | "horizontal";
    share: number;
    onmove: (share: number) => void;
    onsettle: (share: number) => void;
  }

  const { label, orientation, share, onmove, onsettle }: Props = $props();

  const least = 0.2;
  const most = 0.7;
  const step = 0.02;

  function confine(value: number): number {
    return Math.round(Math.min(most, Math.max(least, value)) * 1000) / 1000;
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const area = event.currentTarget.parentElement?.getBoundingClientRect();
    if (area && event.currentTarget.hasPointerCapture(event.pointerId)) {
      onmove(
        confine(
          orientation === "vertical"
            ? (area.right - event.clientX) / area.width
            : (area.bottom - event.clientY) / area.height,
        ),
      );
    }
  }

  function nudge(event: KeyboardEvent): void {
    const targets: Partial<Record<string, number>> = {
      [orientation === "vertical" ? "ArrowLeft" : "ArrowUp"]: share + step,
      [orientation === "vertical" ? "ArrowRight" : "ArrowDown"]: share - step,
      Home: least,
      End: most,
    };
    const target = targets[event.key];
    if (target !== undefined) {
      event.preventDefault();
      onsettle(confine(target));
    }
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator with a value is a control) -->
<div
  class={orientation}
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation={orientation}
  aria-valuemin={least * 100}
  aria-valuemax={most * 100}
  aria-valuenow={Math.round(share * 100)}
  onpointerdown={(event) =>
    event.currentTarget.setPointerCapture(event.pointerId)}
  onpointermove={drag}
  onlostpointercapture={() => onsettle(share)}
  onkeydown={nudge}
></div>

<style>
  div {
    position: relative;
    z-index: 1;
    flex: 0 0 1px;
    outline-offset: 0;
    background: var(--color-line);
    touch-action: none;
    user-select: none;

    &:hover {
      background: var(--color-accent);
    }

    &::before,
    &::after {
      position: absolute;
      content: "";
    }

    /* The grip. */
    &::after {
      top: 50%;
      left: 50%;
      width: 2rem;
      height: 3px;
      border-radius: 2px;
      background: var(--color-line-strong);
      translate: -50% -50%;
    }

    @container screen (width < 46rem) or (height < 26rem) {
      display: none;
    }
  }

  .vertical {
    cursor: col-resize;

    &::before {
      inset: 0 -7px 0 -2px;
    }

    &::after {
      rotate: 90deg;
    }
  }

  .horizontal {
    cursor: row-resize;

    &::before {
      inset: -5px 0;
    }
  }
</style>
