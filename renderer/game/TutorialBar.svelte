<script lang="ts">
  import type { TutorialView } from "../../engine/game/views.ts";

  const { tutorial, onskip }: { tutorial: TutorialView; onskip: () => void } =
    $props();
</script>

<div role="group" aria-label="Tutorial">
  <p class="caption">Step {tutorial.step + 1} of {tutorial.steps}</p>
  <p class="instruction">{tutorial.instruction}</p>
  <button
    class="button small quiet"
    aria-label="Skip tutorial"
    onclick={onskip}
  >
    Skip
  </button>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-radius: var(--radius-small);
    background: color-mix(in srgb, var(--color-guide) 10%, transparent);
    font-size: var(--text-small);
  }

  .caption {
    flex: none;
    color: var(--color-guide);
  }

  .instruction {
    flex: 1;

    /* The story holds the same words, and needs the room. */
    @container screen (width < 46rem) or (height < 26rem) {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
