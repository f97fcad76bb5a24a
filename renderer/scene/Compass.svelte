<script lang="ts">
  import type { ExitView } from "../../engine/game/views.ts";

  interface Props {
    exits: readonly ExitView[];
    ongo: (direction: string) => void;
  }

  const { exits, ongo }: Props = $props();

  /** Row by row; the empty string is the middle of the rose. */
  const rose = [
    ["northwest", "NW"],
    ["north", "N"],
    ["northeast", "NE"],
    ["west", "W"],
    ["", ""],
    ["east", "E"],
    ["southwest", "SW"],
    ["south", "S"],
    ["southeast", "SE"],
  ] as const;

  const others = $derived(
    exits.filter(
      ({ direction }) => !rose.some(([point]) => point === direction),
    ),
  );
</script>

{#snippet way({ direction, label, destination }: ExitView, text: string)}
  <button
    class={{ unexplored: destination === null }}
    aria-label={label}
    title={destination === null
      ? `${label}: unexplored`
      : `${label}: ${destination}`}
    onclick={() => ongo(direction)}
  >
    {text}
  </button>
{/snippet}

<div class="compass" role="group" aria-label="Exits">
  <div class="rose">
    {#each rose as [point, letters] (point)}
      {@const exit = exits.find(({ direction }) => direction === point)}
      {#if exit}
        {@render way(exit, letters)}
      {:else}
        <span class={point === "" ? "middle" : "closed"}></span>
      {/if}
    {/each}
  </div>
  <div class="others">
    {#each others as exit (exit.direction)}
      {@render way(exit, exit.label)}
    {/each}
  </div>
</div>

<style>
  .compass {
    display: flex;
    gap: var(--space-1);
    min-height: 0;
  }

  .rose {
    display: grid;
    grid-template: repeat(3, 1.875rem) / repeat(3, 1.875rem);
    gap: 0.125rem;
  }

  .others {
    display: grid;
    grid-auto-rows: 1.875rem;
    gap: 0.125rem;

    max-width: 8rem;
    max-height: 6rem;
    overflow-y: auto;

    button {
      padding: 0 var(--space-2);
      overflow: hidden;
      text-overflow: ellipsis;
      text-transform: capitalize;
      white-space: nowrap;
    }
  }

  button {
    border: 1px solid var(--color-edge);
    border-radius: var(--radius-small);
    outline-offset: -2px;
    background: var(--color-raised);
    font-size: var(--text-tiny);
    font-weight: 650;
    text-align: center;

    &:hover {
      background: var(--color-hover);
    }
  }

  .unexplored {
    border: 1px dashed var(--color-guide);
    color: var(--color-guide);
  }

  span {
    place-self: center;
  }

  .closed {
    width: 0.25rem;
    height: 0.25rem;
    border-radius: 50%;
    background: var(--color-edge);
  }

  .middle {
    width: 1.25rem;
    height: 1.25rem;
    background: var(--color-line-strong);
    clip-path: polygon(
      50% 0,
      60% 40%,
      100% 50%,
      60% 60%,
      50% 100%,
      40% 60%,
      0 50%,
      40% 40%
    );
  }
</style>
