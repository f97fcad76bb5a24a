<!-- A list that draws a page of its entries at a time, so that its length costs nothing. -->
<script lang="ts" generics="Entry">
  import type { Snippet } from "svelte";

  interface Props {
    label?: string;
    entries: readonly Entry[];
    /** Without it an entry is known by its position. */
    keyOf?: (entry: Entry) => string;
    pageSize?: number;
    row: Snippet<[Entry]>;
  }

  const { label, entries, keyOf, pageSize = 30, row }: Props = $props();

  let pages = $state(1);
  const shown = $derived(entries.slice(0, pages * pageSize));
</script>

<ul aria-label={label}>
  {#each shown as entry, index (keyOf?.(entry) ?? index)}
    <li>{@render row(entry)}</li>
  {/each}
</ul>
{#if shown.length < entries.length}
  <p class="detail">
    {shown.length} of {entries.length.toLocaleString()}
    <button class="button small" onclick={() => (pages += 1)}>Show more</button>
  </p>
{/if}

<style>
  li + li,
  p {
    border-top: 1px solid var(--color-line);
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) 0;
  }
</style>
