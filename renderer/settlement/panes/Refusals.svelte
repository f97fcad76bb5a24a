<!-- Why some of a panel's buttons would be refused, each reason once. -->
<script lang="ts">
  import type { PanelAction } from "../../../engine/game/views.ts";

  const { actions }: { actions: readonly PanelAction[] } = $props();
  const problems = $derived(
    new Set(actions.flatMap(({ problem }) => problem ?? [])),
  );
</script>

{#each problems as problem (problem)}
  {@const refused = actions.filter((action) => action.problem === problem)}
  <p>
    {#if refused.length === 1}<b>{refused[0]?.label}:</b>{/if}
    {problem}
  </p>
{/each}

<style>
  p {
    color: var(--color-danger);
    font-size: var(--text-tiny);
  }

  b {
    color: var(--color-text-muted);
    font-weight: 600;
  }
</style>
