<!-- A sprite, as large as `--size`, or the first letters of its name if it has none. -->
<script lang="ts">
  import type { Sprite } from "../drawing/sprite.ts";

  interface Props {
    picture: Sprite | undefined;
    name: string;
  }

  const { picture, name }: Props = $props();
</script>

{#if picture}
  <img src={picture.address()} alt="" draggable="false" />
{:else}
  <span aria-hidden="true" data-letters={name.slice(0, 2)}></span>
{/if}

<style>
  img,
  span {
    flex: none;
    width: var(--size);
    height: var(--size);
    object-fit: contain;
  }

  span {
    display: inline-grid;
    border-radius: var(--radius-small);
    background: var(--color-track);
    color: var(--color-text);
    font: 600 calc(var(--size) * 0.55) / 1 var(--font-interface);
    white-space: nowrap;
    place-content: center;

    &::before {
      content: attr(data-letters);
    }
  }
</style>
