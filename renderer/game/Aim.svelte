<!-- What the tracked quest asks for next, in a status bar. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";

  const { objective }: { objective: string | null } = $props();
</script>

{#if objective !== null}
  <p title={objective}>
    <Flag /><span class="spoken">Objective:</span>
    <span class="truncated">{objective}</span>
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;

    :global(.lucide) {
      color: var(--color-accent);
    }
  }
</style>
