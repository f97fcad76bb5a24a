<!-- The top bar and the room below it, in a story or a settlement. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    top: Snippet;
    children: Snippet;
    /** For a bar with much to hold. */
    tight?: boolean;
  }

  const { top, children, tight = false }: Props = $props();
</script>

<div class="screen">
  <header class={{ tight }}>{@render top()}</header>
  {@render children()}
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100%;
    container: screen / size;
  }

  header {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    padding-block: min(var(--space-2), 1vh);
    padding-inline: var(--space-5) var(--space-3);
    border-bottom: 1px solid var(--color-line);
    background: var(--color-backdrop);
  }

  .tight {
    gap: var(--space-3);
    padding-block: var(--space-1);
    padding-inline-start: var(--space-4);
  }
</style>
