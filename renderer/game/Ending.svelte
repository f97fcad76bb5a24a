<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Lock from "@lucide/svelte/icons/lock";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { GameCard } from "../../electron/channels.ts";
  import type { EndingView, HudView } from "../../engine/game/views.ts";
  import { clockTime } from "../settlement/clock-time.ts";

  interface Props {
    hud: HudView;
    ending: EndingView;
    found: GameCard["endingsFound"];
    /** Without it there is no Undo button. */
    onundo?: () => void;
    onleave: (place: "restart" | "load") => void;
  }

  const { hud, ending, found, onundo, onleave }: Props = $props();
  const undiscovered = $derived(ending.endingCount - found.length);
</script>

{#snippet figure(
  name: string,
  value: number | string,
  total: number | null = null,
)}
  <div>
    <dt class="caption">{name}</dt>
    <dd>
      {value}{#if total !== null}<small>{` of ${total}`}</small>{/if}
    </dd>
  </div>
{/snippet}

<section aria-label="Ending">
  <div>
    <p class="caption verdict">{ending.win ? "You have won" : "The end"}</p>
    <h2>{ending.title}</h2>
  </div>
  <dl>
    {#if hud.settlement}
      {@render figure("Time", clockTime(hud.settlement.seconds))}
    {:else}
      {@render figure("Turns", hud.turn)}
      {@render figure("Rooms", ending.roomsVisited, ending.roomCount)}
    {/if}
    {#if ending.questCount > 0}
      {@render figure("Quests", ending.questsDone.length, ending.questCount)}
    {/if}
    {#if hud.level}{@render figure("Level", hud.level.number)}{/if}
    {@render figure("Endings", found.length, ending.endingCount)}
  </dl>
  {#if ending.questsDone.length > 0}
    <ul class="deeds" aria-label="Achieved">
      {#each ending.questsDone as title, index (index)}
        <li><Check />{title}</li>
      {/each}
    </ul>
  {/if}
  <ul class="endings" aria-label="Found so far">
    {#each found as { id, title, win } (id)}
      <li aria-current={id === ending.id}>
        {#if win}<Trophy />{/if}{title}
      </li>
    {/each}
    {#if undiscovered > 0}
      <li class="undiscovered"><Lock />{undiscovered} still to find</li>
    {/if}
  </ul>
  <div class="actions">
    <button class="button primary" onclick={() => onleave("restart")}>
      New game
    </button>
    <button class="button" onclick={() => onleave("load")}> Load </button>
    {#if onundo}
      <button class="button" disabled={!hud.canUndo} onclick={onundo}>
        Undo
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-5);
    align-content: center;
    min-height: min(34rem, 100cqh - 2 * var(--space-5));
    margin-top: var(--space-6);
    padding: var(--space-6);
    border: 1px solid var(--color-edge);
    border-radius: var(--radius-small);
    outline: 1px solid var(--color-line);
    outline-offset: calc(-1 * var(--space-2));
    background:
      radial-gradient(at 50% 0, var(--color-accent-wash), transparent 65%),
      var(--color-panel);
    font: var(--text-small) / 1.45 var(--font-interface);
    text-align: center;
  }

  .verdict {
    color: var(--color-accent);
    letter-spacing: 0.32em;
  }

  h2 {
    margin-top: var(--space-2);
    font: 500 2.5rem / 1.15 var(--font-book);
    text-wrap: balance;
  }

  dl,
  ul,
  li,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
  }

  dl {
    column-gap: var(--space-6);
    padding: var(--space-4) 0;
    border-block: 1px solid var(--color-line);
  }

  dd {
    font: 500 1.625rem / 1.3 var(--font-book);
  }

  small {
    margin-left: 0.2em;
    color: var(--color-text-muted);
    font-size: var(--text-small);
  }

  .deeds {
    column-gap: var(--space-5);
    font: var(--text-body) var(--font-book);

    :global(.lucide) {
      color: var(--color-success);
    }
  }

  .endings li {
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--color-edge);
    border-radius: 1rem;

    &[aria-current="true"] {
      border-color: currentColor;
      color: var(--color-accent);
    }

    &.undiscovered {
      border-style: dashed;
      color: var(--color-text-muted);
    }
  }

  .button {
    min-width: 7rem;
    font-size: var(--text-body);
  }
</style>
