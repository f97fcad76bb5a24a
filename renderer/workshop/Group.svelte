<script lang="ts" generics="Entry">
  import type { Snippet } from "svelte";
  import Paged from "./Paged.svelte";

  interface Props {
    title: string;
    entries: readonly Entry[];
    rest?: { total: number; onmore: () => void };
    keyOf?: (entry: Entry) => string;
    row: Snippet<[Entry]>;
  }

  const { title, entries, rest, keyOf, row }: Props = $props();
</script>

{#if entries.length > 0}
  <details open>
    <summary class="caption">
      {title} · {(rest?.total ?? entries.length).toLocaleString()}
    </summary>
    <Paged {entries} {rest} {keyOf} {row} />
  </details>
{/if}

<style>
  summary {
    margin-top: var(--space-2);
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--color-edge);
  }
</style>
