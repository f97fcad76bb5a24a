<!-- Changes the number of seats. It is never disabled outright, which would drop the focus. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    unavailable: boolean;
    onclick: () => void;
    children: Snippet;
  }

  const { unavailable, onclick, children }: Props = $props();
  let button: HTMLElement;

  export function focus(): void {
    button.focus();
  }
</script>

<button
  bind:this={button}
  type="button"
  class="button small"
  aria-disabled={unavailable}
  onclick={unavailable ? undefined : onclick}
>
  {@render children()}
</button>

<style>
  button {
    justify-self: start;

    &[aria-disabled="true"] {
      opacity: 0.45;
    }
  }
</style>
