<!-- How far the player has come in a game. -->
<script lang="ts">
  import Bookmark from "@lucide/svelte/icons/bookmark";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { GameCard } from "../../electron/channels.ts";
  import { describeProgress } from "../menu/slot-summary.ts";

  const { game }: { game: GameCard } = $props();
  const { latest, endingsFound, endingCount } = $derived(game);
  const titles = $derived(endingsFound.map(({ title }) => title).join(", "));
</script>

<div>
  <p class={["detail", { begun: latest?.summary }]}>
    <Bookmark />
    <span class="truncated">
      {latest?.summary ? describeProgress(latest.summary) : "Not begun"}
    </span>
  </p>
  {#if endingCount > 0}
    <p class={["detail", { begun: endingsFound.length > 0 }]}>
      <Trophy />
      <span class="truncated">
        {endingsFound.length} of {endingCount}
        {endingCount === 1 ? "ending" : "endings"}{titles && `: ${titles}`}
      </span>
    </p>
  {/if}
</div>

<style>
  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    line-height: 1.6;
  }

  .begun {
    color: var(--color-text);

    :global(.lucide) {
      color: var(--color-accent);
    }
  }
</style>
