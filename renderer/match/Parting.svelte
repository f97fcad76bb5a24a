<!-- The host is gone, and the match is not decided. -->
<script lang="ts">
  import Card from "../settlement/panes/Card.svelte";
  import type { Shell } from "../shell/shell.svelte.ts";

  const { shell }: { shell: Shell } = $props();
</script>

<Card label="The match has stopped">
  <div class="parting">
    <h2>The match has stopped</h2>
    <p dir="auto">{shell.match.view?.farewell?.reason}</p>
    <p class="detail">
      It is saved as it stands. You can play on with AIs in the other seats, or
      host it yourself from the menu.
    </p>
    <div>
      <button class="button primary" onclick={() => shell.loadLatest()}>
        Play on against AIs
      </button>
      <button class="button" onclick={() => shell.askToLeave()}>
        Back to the menu
      </button>
    </div>
  </div>
</Card>

<style>
  .parting {
    display: grid;
    gap: var(--space-3);
    text-align: center;

    div {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2);
      justify-content: center;
    }
  }

  h2 {
    font: 550 var(--text-large) / 1.3 var(--font-book);
  }
</style>
