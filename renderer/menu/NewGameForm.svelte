<script lang="ts">
  import type { GameCard } from "../../electron/channels.ts";
  import Prompt from "./Prompt.svelte";

  interface Props {
    game: GameCard | undefined;
    onbegin: (name: string, scenario: string | null) => Promise<void>;
  }

  const { game, onbegin }: Props = $props();
  const name = $props.id();

  const beginnings = $derived([
    ...(game?.hasStory
      ? [{ id: null, title: "The story", description: null }]
      : []),
    ...(game?.scenarios ?? []),
  ]);
  let chosen = $state(0);
</script>

<Prompt
  label="Name"
  value={game?.playerName ?? ""}
  hint="What the story calls you. Earlier games keep their saves."
  action="Begin"
  onaccept={(player: string) => onbegin(player, beginnings[chosen]?.id ?? null)}
>
  {#if game?.scenarios.length}
    <fieldset>
      <legend class="caption">Scenario</legend>
      {#each beginnings as { id, title, description }, index (id)}
        <label>
          <input type="radio" {name} value={index} bind:group={chosen} />
          <span class="title">{title}</span>
          {#if description !== null}
            <span class="detail">{description}</span>
          {/if}
        </label>
      {/each}
    </fieldset>
  {/if}
</Prompt>

<style>
  fieldset {
    margin-top: var(--space-3);
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: var(--space-3);
    align-items: center;
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--color-edge);
    border-radius: var(--radius-small);
    cursor: pointer;

    &:hover {
      background: var(--color-hover);
    }

    &:has(:checked) {
      border-color: var(--color-accent);
    }
  }

  input {
    margin: 0;
  }

  .title {
    font: 500 var(--text-story) / 1.45 var(--font-book);
  }

  .detail {
    grid-column: 2;
  }
</style>
