<script lang="ts">
  import Import from "@lucide/svelte/icons/import";
  import { tick } from "svelte";
  import type { ReplayCard } from "../../engine/game/replay/reel.ts";
  import type { Result } from "../../engine/rules/result.ts";
  import { moveFocusByArrows } from "../shell/arrow-keys.ts";
  import type { Shell } from "../shell/shell.svelte.ts";
  import ReplayRow from "./ReplayRow.svelte";

  const { shell }: { shell: Shell } = $props();

  const watchable = ".watch:enabled";
  /** Null until they have been read. */
  let cards = $state.raw<readonly ReplayCard[] | null>(null);
  let list = $state<HTMLElement>();
  let importButton = $state<HTMLElement>();

  /** The focus goes to the first that is new, or else to the first of all. */
  async function read(): Promise<void> {
    const before = cards ?? [];
    cards = await window.questhold.request("listReplays");
    const added = cards.findIndex(
      ({ id }) => !before.some((old) => old.id === id),
    );
    await tick();
    const row = list?.children[Math.max(0, added)];
    (
      row?.querySelector<HTMLElement>("button:enabled") ?? importButton
    )?.focus();
  }

  async function change(request: Promise<Result>): Promise<void> {
    const result = await request;
    if (result.ok) {
      shell.notice = null;
      await read();
    } else {
      shell.warn(result.reason);
    }
  }

  void read();
</script>

<div>
  <p class="detail">Every match that you play is recorded.</p>
  <button
    class="button small"
    bind:this={importButton}
    onclick={() => change(window.questhold.request("importReplay"))}
  >
    <Import /> Import
  </button>
</div>
{#if cards?.length === 0}
  <p class="empty" role="status">This game has no replays yet.</p>
{:else if cards}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its buttons) -->
  <ul
    aria-label="Replays"
    bind:this={list}
    onkeydown={(event) => moveFocusByArrows(event, watchable)}
  >
    {#each cards as card (card.id)}
      <ReplayRow
        {shell}
        {card}
        ondelete={() =>
          change(window.questhold.request("deleteReplay", card.id))}
      />
    {/each}
  </ul>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .empty {
    padding-block: var(--space-6);
    color: var(--color-text-muted);
    text-align: center;
  }
</style>
