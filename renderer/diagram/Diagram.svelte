<!-- A list laid out as boxes and arrows. The arrows are only drawn, so each box must say the same in words. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Picture } from "./layers.ts";

  interface Props {
    label: string;
    picture: Picture;
    /** The box whose arrows are lit. */
    chosen: number;
    zoom?: number;
    /** What fills a box. `--unit` is the length in which the picture is measured. */
    content: Snippet<[index: number]>;
  }

  const { label, picture, chosen, zoom = 1, content }: Props = $props();
  const id = $props.id();
</script>

<div
  class="picture"
  style:--unit="{zoom / 16}rem"
  style:--width={picture.width}
  style:--height={picture.height}
>
  <svg viewBox="0 0 {picture.width} {picture.height}" aria-hidden="true">
    <marker
      id="{id}-head"
      viewBox="0 0 8 8"
      refX="8"
      refY="4"
      markerUnits="userSpaceOnUse"
      markerWidth="8"
      markerHeight="8"
      orient={picture.runsDown ? 90 : 0}
    >
      <path d="M0 0L8 4L0 8Z" fill="context-stroke" />
    </marker>
    {#each picture.arrows as { from, to, path }, index (index)}
      <path
        class={["arrow", { lit: from === chosen || to === chosen }]}
        d={path}
        marker-end="url(#{id}-head)"
      />
    {/each}
  </svg>
  <ol
    aria-label={label}
    style:--width={picture.box.width}
    style:--height={picture.box.height}
  >
    {#each picture.places as { x, y }, index (index)}
      <li style:--x={x} style:--y={y}>{@render content(index)}</li>
    {/each}
  </ol>
</div>

<style>
  .picture,
  li {
    width: calc(var(--width) * var(--unit));
    height: calc(var(--height) * var(--unit));
  }

  .picture {
    position: relative;
    margin: auto;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .arrow {
    fill: none;
    stroke: var(--color-line-strong);
  }

  .lit {
    stroke: var(--color-accent);
    stroke-width: 2;
  }

  li {
    position: absolute;
    top: calc(var(--y) * var(--unit));
    left: calc(var(--x) * var(--unit));
    list-style: none;
    translate: -50% -50%;
  }
</style>
