<script lang="ts">
  import type { Settings } from "../../../electron/channels.ts";
  import {
    boundsOf,
    cornersOf,
    toScreen,
  } from "../../../engine/settlement/geometry.ts";
  import type { Commander } from "../controls/commander.svelte.ts";
  import type { Ghost } from "../controls/ghost.svelte.ts";
  import { keyCap } from "../controls/keys.ts";

  interface Props {
    ghost: Ghost;
    commander: Commander;
    keys: Settings["keys"];
  }

  const { ghost, commander, keys }: Props = $props();
  const { lens, density } = $derived(commander.camera);
  const { area, placement } = $derived(ghost);
  const bounds = $derived(
    boundsOf(cornersOf(area).map(({ x, y }) => toScreen(lens, x, y))),
  );
  const extent = $derived(
    ghost.anchor
      ? `a line of ${placement?.sites ?? 1}`
      : `${area.width} × ${area.height}`,
  );
  let width = $state(0);
</script>

<div
  class="floating"
  role="group"
  aria-label="Placing"
  style:--x="{(bounds.x + bounds.width / 2) / density}px"
  style:--y="{(bounds.y + bounds.height) / density}px"
  style:--width="{width}px"
  bind:offsetWidth={width}
>
  <p class={{ problem: placement?.problem }} role="status">
    {placement?.problem ?? `${ghost.building.name}, ${extent}`}
  </p>
  <p class="keys">
    <kbd>{keyCap("rotate", keys)}</kbd> rotate
    {#if ghost.makesLines}<kbd>Drag</kbd> line{/if}
    <kbd>Shift</kbd> more
    <kbd>{keyCap("cancel", keys)}</kbd> cancel
  </p>
</div>

<style>
  div {
    position: absolute;
    top: clamp(0px, var(--y) + var(--space-3), 100% - 4rem);
    left: clamp(0px, var(--x) - var(--width) / 2, 100% - var(--width));
    width: max-content;
    max-width: 22rem;
    padding: var(--space-1) var(--space-3) var(--space-2);
    box-shadow: none;
    font-size: var(--text-small);
    font-weight: 600;
    text-align: center;
    pointer-events: none;
  }

  .problem {
    color: var(--color-danger);
  }

  .keys {
    margin-top: var(--space-1);
    color: var(--color-text-muted);
    font-size: var(--text-tiny);
    font-weight: 400;
  }

  kbd + kbd {
    margin-left: var(--space-1);
  }
</style>
