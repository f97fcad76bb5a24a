<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { GameCard } from "../../electron/channels.ts";
  import Cover from "../menu/Cover.svelte";
  import type { Shell } from "../shell/shell.svelte.ts";
  import { countProblems } from "../workshop/problem-count.ts";
  import Problems from "../workshop/Problems.svelte";
  import Progress from "./Progress.svelte";

  const { shell, game }: { shell: Shell; game: GameCard } = $props();
  const { key, title, playable } = $derived(game);
  const selected = $derived(game === shell.game);
</script>

{#snippet action(label: string, hint: string, use: () => Promise<void>)}
  <button
    class="button small quiet"
    aria-label="{label} {title}"
    title={hint}
    onclick={use}
  >
    {label}
  </button>
{/snippet}

<li class={{ selected }}>
  <div class="face">
    <div class="thumbnail"><Cover {game} /></div>
    <div class="text">
      <button
        class="game"
        aria-current={selected}
        title={game.shipped ? null : game.folder}
        onclick={() => shell.selectGame(key)}
      >
        <span class="title">{title}</span>
        {#if selected}<Check />{/if}
        {#if game.author !== null}
          <span class="detail author">by {game.author}</span>
        {/if}
        {#if !game.shipped}
          <span class="detail folder truncated"><bdi>{game.folder}</bdi></span>
        {/if}
      </button>
      {#if game.description !== null}
        <p class="detail description">{game.description}</p>
      {/if}
      <div class="progress">
        {#if playable}<Progress {game} />{:else}
          <p class="detail">It cannot be played until it is mended.</p>
        {/if}
      </div>
    </div>
  </div>
  {#if game.problems.length > 0}
    <details open={!playable}>
      <summary class={["detail", { broken: !playable }]}>
        {countProblems(game.problems)}
      </summary>
      <Problems
        problems={game.problems}
        onopen={(file: string) => shell.openPackFile(key, file)}
      />
    </details>
  {/if}
  <div class="actions">
    <p class="caption">{game.shipped ? "Comes with Questhold" : ""}</p>
    {#if !game.shipped}
      {@render action("Open folder", "Shows its files", () =>
        shell.openPackFile(key, ""),
      )}
    {/if}
    {@render action("Export", "Writes it as a zip, to share", () =>
      shell.exportPack(key),
    )}
    {#if !game.shipped}
      {@render action(
        "Remove",
        "Takes it off this list. Its files and saves stay.",
        () => shell.removeGame(key),
      )}
    {/if}
  </div>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--color-line);
    border-radius: var(--radius-large);
    background: var(--color-page);
  }

  .selected {
    border-color: var(--color-accent);
    background:
      radial-gradient(at 0 0, var(--color-accent-wash), transparent 70%),
      var(--color-page);
  }

  .face {
    position: relative;
    display: flex;
    flex: 1;
    gap: var(--space-4);
    padding: var(--space-4);
    transition: background-color var(--duration-quick);

    &:hover {
      background: var(--color-hover);
    }
  }

  .thumbnail {
    flex: 0 0 min(7.5rem, 28%);
    align-self: start;
    border-radius: var(--radius-small);
    box-shadow: 0 0.125rem 0.625rem var(--color-shadow);
  }

  .text {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
  }

  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    outline: 0;

    /* The whole face is the button. */
    &::after {
      position: absolute;
      inset: 0;
      z-index: 1;
      border-radius: var(--radius-large);
      content: "";
    }

    &:focus-visible::after {
      outline: 2px solid var(--color-focus);
      outline-offset: -3px;
    }

    :global(.lucide) {
      margin-top: var(--space-1);
      color: var(--color-accent);
    }

    .detail {
      grid-column: 1 / -1;
    }
  }

  .title {
    font: 500 1.25rem / 1.3 var(--font-book);
  }

  .author {
    font-family: var(--font-book);
    font-style: italic;
  }

  /* A path is cut at its start, since its end tells games apart. */
  .folder {
    font-size: var(--text-tiny);
    direction: rtl;
    text-align: left;
  }

  .description {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .progress {
    margin-top: auto;
  }

  details {
    padding: 0 var(--space-4) var(--space-2);
  }

  summary {
    padding: var(--space-1) 0;
    color: var(--color-accent);
  }

  .broken {
    color: var(--color-danger);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    border-top: 1px solid var(--color-line);

    p {
      flex: 1;
    }
  }
</style>
