<script lang="ts">
  import Import from "@lucide/svelte/icons/import";
  import { tick, untrack } from "svelte";
  import type { SlotCard } from "../../electron/channels.ts";
  import { moveFocusByArrows } from "../shell/arrow-keys.ts";
  import type { Shell } from "../shell/shell.svelte.ts";
  import { describeProgress, titleOf } from "./slot-summary.ts";
  import SlotRow from "./SlotRow.svelte";
  import { Slots } from "./slots.svelte.ts";

  const { shell }: { shell: Shell } = $props();

  const rowsAtOnce = 50;
  const fewestToSearch = 8;
  const loadable = "[data-slot]:enabled";
  const slots = new Slots(untrack(() => shell));
  let wanted = $state("");
  let shown = $state(rowsAtOnce);
  let list = $state<HTMLElement>();
  let importButton = $state<HTMLElement>();

  const found = $derived((slots.cards ?? []).filter(isWanted));

  function isWanted(slot: SlotCard): boolean {
    const progress = slot.summary ? describeProgress(slot.summary) : "";
    return `${titleOf(slot)} ${progress}`
      .toLowerCase()
      .includes(wanted.trim().toLowerCase());
  }

  async function focusRow(index: number): Promise<void> {
    await tick();
    const row = list?.children[Math.min(index, found.length - 1)];
    (
      row?.querySelector<HTMLElement>("button:enabled") ?? importButton
    )?.focus();
  }

  async function remove(slot: SlotCard, index: number): Promise<void> {
    await slots.delete(slot);
    await focusRow(index);
  }

  async function importSave(): Promise<void> {
    const added = await slots.import();
    if (added) {
      wanted = "";
      const index = found.findIndex(({ id }) => id === added.id);
      if (index >= shown) {
        wanted = added.label;
      }
      await focusRow(found.findIndex(({ id }) => id === added.id));
    }
  }

  function showMore(): void {
    void focusRow(shown);
    shown += rowsAtOnce;
  }

  function moveAmongSlots(
    event: KeyboardEvent & { currentTarget: HTMLElement },
  ): void {
    if (event.target instanceof Element && event.target.matches(loadable)) {
      moveFocusByArrows(event, loadable);
    }
  }

  void slots.read().then(() =>
    focusRow(
      Math.max(
        0,
        found.findIndex(({ summary }) => summary),
      ),
    ),
  );
</script>

{#if slots.cards}
  <div class="tools">
    {#if slots.cards.length >= fewestToSearch || wanted !== ""}
      <input
        class="field small"
        type="search"
        aria-label="Find a save"
        placeholder="Find a save"
        bind:value={wanted}
      />
    {/if}
    <button class="button small" bind:this={importButton} onclick={importSave}>
      <Import /> Import
    </button>
  </div>
  {#if found.length === 0}
    <p class="empty" role="status">
      {slots.cards.length === 0
        ? "This game has no saves yet. It saves itself as you play."
        : "No save matches."}
    </p>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <ul aria-label="Saves" bind:this={list} onkeydown={moveAmongSlots}>
      {#each found.slice(0, shown) as slot, index (slot.id)}
        <SlotRow {slots} {slot} ondelete={() => remove(slot, index)} />
      {/each}
    </ul>
  {/if}
  {#if found.length > shown}
    <button class="button more" onclick={showMore}>
      Show older ({found.length - shown})
    </button>
  {/if}
{/if}

<style>
  .tools {
    display: flex;
    gap: var(--space-3);
    justify-content: end;
  }

  .empty {
    padding: var(--space-6) 0;
    color: var(--color-text-muted);
    font: italic var(--text-story) var(--font-book);
    text-align: center;
  }

  .more {
    width: 100%;
    margin-top: var(--space-3);
  }
</style>
