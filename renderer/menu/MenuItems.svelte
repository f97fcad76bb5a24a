<script lang="ts">
  import { moveFocusByArrows } from "../shell/arrow-keys.ts";
  import type { Shell } from "../shell/shell.svelte.ts";
  import { describeProgress } from "./slot-summary.ts";

  const { shell }: { shell: Shell } = $props();
  const id = $props.id();

  const playable = $derived(shell.game?.playable ?? false);
  const running = $derived(shell.canSave);
  const inMatch = $derived(shell.match.isInLobby || shell.match.isSeated);
  const latest = $derived(shell.game?.latest);
  const summary = $derived.by(() => {
    const hud = running ? shell.playthrough?.hud : null;
    return hud
      ? {
          playerName: hud.playerName,
          place: hud.scene.place,
          turn: hud.turn,
          scenario: hud.settlement?.scenario,
          ending: hud.finale,
        }
      : latest?.summary;
  });
  const unfinished = $derived(
    inMatch || shell.isWatching || summary?.ending === null,
  );
  const wantsRematch = $derived(
    !unfinished &&
      shell.game?.skirmish?.maps.some(
        ({ scenario }) => scenario === summary?.scenario,
      ),
  );

  function resume(): void {
    if (running) {
      shell.go("game");
    } else if (latest) {
      void shell.loadGame(latest.id);
    }
  }

  function focusSuggestion(list: HTMLElement): void {
    if (shell.game) {
      list.querySelector<HTMLElement>(".suggested:enabled")?.focus();
    }
  }
</script>

{#snippet item(
  label: string,
  place: Parameters<Shell["go"]>[0],
  enabled = true,
  suggested = false,
)}
  <button
    class={{ suggested }}
    disabled={!enabled}
    onclick={() => shell.go(place)}
  >
    {label}
  </button>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its buttons) -->
<nav
  aria-label="Start menu"
  onkeydown={moveFocusByArrows}
  {@attach focusSuggestion}
>
  <div class="main">
    {#if shell.isWatching && !inMatch}{@render item(
        "Back to replay",
        "game",
        true,
        true,
      )}{/if}
    {#if inMatch}
      <div class="continue">
        {@render item("Back to match", "game", true, true)}
        <p class="detail">
          {shell.match.isRunning ? "It goes on meanwhile." : ""}
        </p>
      </div>
      <button onclick={() => shell.askToLeave()}>Leave match</button>
    {:else}
      <div class="continue">
        <button
          class={{ suggested: unfinished }}
          disabled={!summary}
          aria-describedby={id}
          onclick={resume}
        >
          Continue
        </button>
        <p {id} class="detail">{summary ? describeProgress(summary) : ""}</p>
      </div>
    {/if}
    {@render item(
      "New game",
      "restart",
      playable,
      !unfinished && !wantsRematch,
    )}
    {#if shell.game?.skirmish}
      {@render item("Skirmish", "skirmish", true, wantsRematch)}
      {#if !inMatch}
        {@render item("Host", "host")}
        {@render item("Join", "join")}
      {/if}
    {/if}
    {#if running}{@render item("Save", "save")}{/if}
    {@render item("Load", "load", playable)}
  </div>
  <div class="more">
    {#if shell.game?.scenarios.length || shell.game?.skirmish}{@render item(
        "Replays",
        "replays",
      )}{/if}
    {@render item("Games", "games")}
    {@render item("Settings", "settings")}
    {@render item("Controls", "controls")}
    {@render item("Quit", "quit")}
  </div>
</nav>

<style>
  button {
    border-radius: var(--radius-small);
    transition: color var(--duration-quick);

    &:enabled:hover,
    &:focus-visible {
      color: var(--color-accent);
    }

    &:disabled {
      opacity: 0.38;
    }
  }

  .main {
    display: grid;
    justify-items: start;

    button {
      position: relative;
      padding: 0.3125rem 0;
      outline: 0;
      font: 450 1.5rem / 1.3 var(--font-book);

      &::before {
        position: absolute;
        top: 50%;
        left: -1.25rem;
        width: 0.4375rem;
        height: 0.4375rem;
        background: currentColor;
        content: "";
        opacity: 0;
        rotate: 45deg;
        translate: 0 -50%;
      }

      &:enabled:hover::before,
      &:focus::before {
        opacity: 1;
      }

      &:focus {
        color: var(--color-accent);
      }
    }
  }

  .continue,
  .more {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    align-items: baseline;
  }

  .more {
    column-gap: var(--space-5);
    margin-top: var(--space-4);
    padding-top: var(--space-4);
    border-top: 1px solid var(--color-edge);
    font-weight: 500;

    button {
      padding: var(--space-1) 0;
      outline-offset: var(--space-1);
    }
  }
</style>
