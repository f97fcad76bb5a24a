<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Share from "@lucide/svelte/icons/share";
  import Trash from "@lucide/svelte/icons/trash";
  import type { SlotCard } from "../../electron/channels.ts";
  import SlotButton from "./SlotButton.svelte";
  import SlotQuestion from "./SlotQuestion.svelte";
  import type { Slots } from "./slots.svelte.ts";
  import SlotTool from "./SlotTool.svelte";

  interface Props {
    slots: Slots;
    slot: SlotCard;
    ondelete: () => Promise<void>;
  }

  const { slots, slot, ondelete }: Props = $props();
  let open = $state<"earlier" | "rename" | "delete" | null>(null);

  function toggle(part: typeof open): void {
    open = open === part ? null : part;
  }
</script>

{#snippet exporter(card: SlotCard)}
  {#if card.summary}
    <SlotTool
      slot={card}
      name="Export"
      icon={Share}
      onclick={() => slots.export(card)}
    />
  {/if}
{/snippet}

<li class="slot">
  <div class="line">
    <SlotButton {slot} onclick={() => slots.load(slot)} />
    {#if slot.kind === "auto"}
      <SlotTool
        {slot}
        name="Earlier"
        icon={open === "earlier" ? ChevronUp : ChevronDown}
        expanded={open === "earlier"}
        onclick={() => toggle("earlier")}
      />
    {:else if slot.problem === null}
      <SlotTool
        {slot}
        name="Rename"
        icon={Pencil}
        expanded={open === "rename"}
        onclick={() => toggle("rename")}
      />
    {/if}
    {@render exporter(slot)}
    <SlotTool
      {slot}
      name="Delete"
      icon={Trash}
      expanded={open === "delete"}
      onclick={() => toggle("delete")}
    />
  </div>
  {#if open === "earlier"}
    {#await window.questhold.request("listEarlier", slot.id) then earlier}
      <div class="earlier">
        <p class="detail" role="status">
          {earlier.length === 0
            ? "This playthrough has no earlier autosaves yet."
            : "Earlier autosaves. Playing on from one keeps all that came after it."}
        </p>
        <ul aria-label="Earlier autosaves">
          {#each earlier as card (card.id)}
            <li class="line">
              <SlotButton slot={card} brief onclick={() => slots.load(card)} />
              {@render exporter(card)}
            </li>
          {/each}
        </ul>
      </div>
    {/await}
  {:else if open !== null}
    {#key open}
      <SlotQuestion
        {slots}
        {slot}
        question={open}
        {ondelete}
        onclose={() => (open = null)}
      />
    {/key}
  {/if}
</li>

<style>
  .slot {
    margin-top: var(--space-2);
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    padding-right: var(--space-2);
  }

  .earlier {
    padding-left: var(--space-6);
    border-top: 1px solid var(--color-line);

    p {
      padding: var(--space-2) var(--space-4);
    }
  }
</style>
