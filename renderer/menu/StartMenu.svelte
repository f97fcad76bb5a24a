<script lang="ts">
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import type { Shell } from "../shell/shell.svelte.ts";
  import Problems from "../workshop/Problems.svelte";
  import Cover from "./Cover.svelte";
  import Glow from "./Glow.svelte";
  import MenuItems from "./MenuItems.svelte";

  const { shell }: { shell: Shell } = $props();
  const game = $derived(shell.game);

  $effect(() => {
    if (game) {
      shell.sprites.expect(game);
    }
  });

  function returnToGame(event: KeyboardEvent): void {
    if (
      event.key === "Escape" &&
      !event.defaultPrevented &&
      (shell.playthrough || shell.match.isInLobby) &&
      shell.sheet === null
    ) {
      shell.go("game");
    }
  }
</script>

<svelte:window onkeydown={returnToGame} />

<main>
  {#if game}
    <Glow {game} />
  {/if}
  {#if shell.library}
    <div class="spread">
      <div class="words">
        <div class="about">
          <p class="caption brand">Questhold</p>
          <h1>{game?.title ?? "No game yet"}</h1>
          {#if !game}
            <p class="description">
              Drop a game’s folder or zip on this window to add it.
            </p>
          {:else if game.playable}
            {#if game.author !== null}<p class="author">
                by {game.author}
              </p>{/if}
            {#if game.description !== null}<p class="description">
                {game.description}
              </p>{/if}
            {#if game.endingsFound.length > 0}
              <p class="caption">
                {game.endingsFound.length} of {game.endingCount} endings found
              </p>
            {/if}
          {:else}
            <div class="broken">
              <p>This game cannot be played until these are mended.</p>
              <button
                class="button small"
                onclick={() => shell.addGame(game.folder)}
              >
                <RotateCw /> Check again
              </button>
            </div>
            <Problems
              problems={game.problems}
              onopen={(file: string) => shell.openPackFile(game.key, file)}
            />
          {/if}
        </div>
        <MenuItems {shell} />
      </div>
      {#if game}
        <div class="cover"><Cover {game} /></div>
      {/if}
    </div>
  {/if}
</main>

<style>
  main {
    display: grid;
    height: 100%;
    overflow: hidden auto;
    container-type: size;
  }

  .spread {
    position: relative;
    display: flex;
    gap: 7cqw;
    align-items: center;
    justify-content: center;
    min-width: 0;
    margin: auto 0;
    padding: var(--space-5) var(--space-6);
    animation: appear var(--duration-slow);
  }

  .words {
    flex: 0 1 30rem;
    min-width: 0;
  }

  .about {
    display: grid;
    gap: var(--space-3);
    margin-bottom: var(--space-5);
  }

  .brand {
    color: var(--color-accent);
    letter-spacing: 0.32em;
  }

  h1 {
    font: 500 min(var(--text-display), 10cqw) / 1.08 var(--font-book);
    letter-spacing: -0.015em;
    text-wrap: balance;
  }

  .author,
  .description {
    color: var(--color-text-muted);
    font: 1rem / 1.6 var(--font-book);
    text-wrap: pretty;
  }

  .author {
    font-style: italic;
  }

  .broken {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    font-size: var(--text-small);
  }

  .cover {
    flex: none;
    width: min(64cqh, 36cqw);
    border-radius: var(--radius-small);
    outline: 1px solid var(--color-edge);
    box-shadow: var(--shadow-raised);

    @container (width < 50rem) {
      display: none;
    }
  }
</style>
