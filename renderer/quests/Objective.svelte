<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Minus from "@lucide/svelte/icons/minus";
  import type { ObjectiveView } from "../../engine/game/views.ts";

  const { objective }: { objective: ObjectiveView } = $props();
  const met = $derived(objective.count >= objective.target);
</script>

<li class={{ met }}>
  {#if met}<Check role="img" aria-label="Met" />{:else}<Minus />{/if}
  <p>
    {objective.text}
    {#if objective.optional}<em>(optional)</em>{/if}
  </p>
  {#if objective.target > 1}
    <span>{objective.count}/{objective.target}</span>
    <progress
      aria-label={objective.text}
      value={objective.count}
      max={objective.target}
    ></progress>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0.125rem 0.375rem;

    :global(.lucide) {
      width: 1em;
      height: 1lh;
      color: var(--color-text-muted);
    }
  }

  em,
  .met {
    color: var(--color-text-muted);
  }

  .met :global(.lucide) {
    color: var(--color-success);
  }

  span {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  progress {
    grid-column: 2 / -1;
    margin-bottom: 0.125rem;
  }
</style>
