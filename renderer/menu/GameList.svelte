<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import type { GameCard } from "../../electron/channels.ts";
  import type { Shell } from "../shell/shell.svelte.ts";
  import Cover from "./Cover.svelte";
  import Problems from "./Problems.svelte";

  const { shell }: { shell: Shell } = $props();

  function countProblems({ problems, playable }: GameCard): string {
    const noun = playable ? "warning" : "problem";
    return `${problems.length} ${noun}${problems.length === 1 ? "" : "s"}`;
  }
</script>

<div class="add">
  <button class="button" onclick={() => shell.addGame(null)}>
    <FolderOpen /> Choose a folder
  </button>
  <p class="detail">Or drop a game’s folder anywhere on this window.</p>
</div>
<ul>
  {#each shell.library?.games ?? [] as game (game.key)}
    {@const selected = game === shell.game}
    <li class={{ selected }}>
      <div class="row">
        <button
          class="game"
          aria-current={selected}
          onclick={() => shell.selectGame(game.key)}
        >
          <div class="thumbnail"><Cover {game} /></div>
          <span class="text">
            <span class="title">{game.title}</span>
            {#if game.author !== null}<span class="detail">
                by {game.author}
              </span>{/if}
            <span class="detail">
              {game.shipped ? "Comes with Questhold" : game.folder}
            </span>
          </span>
          {#if selected}<Check />{/if}
        </button>
        {#if !game.shipped}
          <button
            class="button small"
            aria-label="Remove {game.title}"
            title="Takes it off this list. Its files and saves stay."
            onclick={() => shell.removeGame(game.key)}
          >
            Remove
          </button>
        {/if}
      </div>
      {#if game.problems.length > 0}
        <details open={!game.playable}>
          <summary class={["detail", { broken: !game.playable }]}>
            {countProblems(game)}
          </summary>
          <Problems problems={game.problems} />
        </details>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    margin-top: var(--space-2);
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);

    &:has(.game:hover) {
      background: var(--color-hover);
    }
  }

  .selected {
    border-color: var(--color-accent);
  }

  .row,
  .game,
  .add {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  .row > .button {
    margin-right: var(--space-4);
  }

  .game {
    flex: 1;
    padding: var(--space-3) var(--space-4) var(--space-3) var(--space-3);
    border-radius: var(--radius-small);

    :global(.lucide) {
      color: var(--color-accent);
    }
  }

  .thumbnail {
    flex: none;
    width: 3.5rem;
    border-radius: 0.1875rem;
  }

  .text {
    display: grid;
    flex: 1;
  }

  .title {
    font: 500 var(--text-story) / 1.4 var(--font-book);
  }

  details {
    padding: 0 var(--space-3) var(--space-2);
  }

  summary {
    padding-bottom: var(--space-1);
  }

  .broken {
    color: var(--color-danger);
  }

  .add {
    flex-wrap: wrap;
    margin: var(--space-2) 0 var(--space-4);
  }
</style>
