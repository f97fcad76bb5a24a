<!-- A list that draws a page of its entries at a time, so that its length costs nothing. -->
<script lang="ts" generics="Entry">
  import type { Snippet } from "svelte";

  interface Props {
    label?: string;
    entries: readonly Entry[];
    /** For a list that is kept elsewhere, of which `entries` is the start. */
    rest?: { total: number; onmore: () => void };
    /** Without it an entry is known by its position. */
    keyOf?: (entry: Entry) => string;
    row: Snippet<[Entry]>;
  }

  const { label, entries, rest, keyOf, row }: Props = $props();

  const pageSize = 30;
  let pages = $state(1);
  const shown = $derived(rest ? entries : entries.slice(0, pages * pageSize));
  const total = $derived(rest?.total ?? entries.length);
</script>

<ul aria-label={label}>
  {#each shown as entry, index (keyOf?.(entry) ?? index)}
    <li>{@render row(entry)}</li>
  {/each}
</ul>
{#if shown.length < total}
  <p class="detail">
    {shown.length} of {total.toLocaleString()}
    <button class="button small" onclick={rest?.onmore ?? (() => (pages += 1))}>
      Show more
    </button>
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
