<!-- Something that waits for an answer, over the map. It leaves the messages in sight. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";

  const { label, children }: { label: string; children: Snippet } = $props();
  let card: HTMLElement;

  onMount(() => {
    // The rest of a line of chat would be taken for the keys that answer.
    if (!document.activeElement?.matches("input:read-write")) {
      // Not a button, which a Space meant for the map would press.
      card.focus();
    }
  });
</script>

<div class="veil">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    class="card floating"
    role="group"
    aria-label={label}
    tabindex="0"
    bind:this={card}
  >
    {@render children()}
  </div>
</div>

<style>
  .veil {
    grid-template-rows: 1fr minmax(0, auto) minmax(var(--feed-under-card), 2fr);
    justify-items: center;
  }

  .card {
    grid-row: 2;
    width: min(32rem, 100%);
    padding: var(--space-5);
    overflow-y: auto;
    outline: 0;
  }
</style>
