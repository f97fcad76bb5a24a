<script lang="ts">
  import type {
    Command,
    QuestEntry,
    QuestMove,
  } from "../../engine/game/views.ts";
  import Objective from "./Objective.svelte";
  import type { Standing } from "./standings.ts";

  interface Props {
    quest: QuestEntry;
    standing: Standing;
    /** In a long log, only the quests under way show more than a line. */
    brief: boolean;
    /** Without it there are no buttons. */
    oncommand?: (command: Command) => void;
  }

  const { quest, standing, brief, oncommand }: Props = $props();

  const moveLabels: Record<QuestMove, string> = {
    accept: "Accept",
    track: "Track",
    handIn: "Hand in",
    abandon: "Abandon",
    retry: "Retry",
  };

  const moves = $derived(
    quest.moves.filter(
      (move) => oncommand && (move !== "track" || standing.id !== "tracked"),
    ),
  );
  const underWay = $derived(
    quest.state === "active" || quest.state === "ready",
  );
</script>

<article class={standing.id} aria-label={quest.title}>
  <standing.Icon role="img" aria-label={standing.label} />
  <div class="head">
    <h4 title={quest.description}>{quest.title}</h4>
    {#if standing.id === "tracked" && quest.stages > 1}
      <p class="stages">
        <progress
          aria-label="Stages finished"
          value={quest.stage - 1}
          max={quest.stages}
        ></progress>
        Stage {quest.stage} of {quest.stages}
      </p>
    {/if}
    {#each moves as move (move)}
      <button
        class={[
          "button small",
          { primary: move === "handIn", quiet: move === "abandon" },
        ]}
        aria-label="{moveLabels[move]} {quest.title}"
        onclick={() => oncommand?.({ type: "quest", move, quest: quest.id })}
      >
        {moveLabels[move]}
      </button>
    {/each}
  </div>
  {#if underWay}
    <ul>
      {#each quest.objectives as objective, index (index)}
        <Objective {objective} />
      {/each}
    </ul>
  {:else if quest.state === "open" && quest.description !== null && !brief}
    <p class="detail">{quest.description}</p>
  {/if}
  {#if quest.note !== null}<p class="detail">{quest.note}</p>{/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.125rem var(--space-2);
    padding: var(--space-1) var(--space-2);
    font-size: var(--text-small);
    contain-intrinsic-height: auto 2.125rem;
    content-visibility: auto;

    > :global(.lucide) {
      height: 1.625rem;
      color: var(--mark, var(--color-text-muted));
    }

    > :is(ul, p) {
      grid-column: 2;
    }
  }

  .head,
  .stages {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: center;
  }

  h4 {
    flex: 1 1 auto;
    font: 600 var(--text-body) / 1.625rem var(--font-book);
  }

  ul {
    display: grid;
    gap: 0.125rem;
  }

  .stages {
    gap: var(--space-2);
    color: var(--color-text-muted);
    font-size: var(--text-tiny);

    progress {
      width: 2.5rem;
    }
  }

  .tracked {
    --mark: var(--color-accent);

    margin-bottom: 0.125rem;
    padding-bottom: var(--space-2);
    border: 1px solid color-mix(in srgb, var(--color-accent) 35%, transparent);
    border-radius: var(--radius-small);
    background: var(--color-raised);
  }

  .ready,
  .done {
    --mark: var(--color-success);
  }

  .failed {
    --mark: var(--color-danger);
  }

  :is(.open, .failed, .done) h4 {
    font-weight: 400;
  }

  .done h4 {
    color: var(--color-text-muted);
  }
</style>
