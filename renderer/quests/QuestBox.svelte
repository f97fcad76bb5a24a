<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Command, QuestEntry } from "../../engine/game/views.ts";
  import type { QuestLog } from "./quest-log.svelte.ts";
  import Quest from "./Quest.svelte";
  import { standings, type Standing } from "./standings.ts";

  const {
    log,
    oncommand,
  }: { log: QuestLog; oncommand?: (command: Command) => void } = $props();

  /** A log longer than this gets a filter, and a group longer than this starts folded. */
  const handful = 12;
  let filter = $state("");
  const unfolded = $state<Partial<Record<Standing["id"], boolean>>>({});

  const long = $derived(log.quests.length > handful);
  const wanted = $derived(long ? filter.trim().toLowerCase() : "");
  const groups = $derived.by(() => {
    const found =
      wanted === "" ? log.quests : log.quests.filter(mentionsFilter);
    return standings
      .map((standing) => ({
        standing,
        quests: found.filter(
          ({ id, state }) =>
            standing.id === (id === log.tracked ? "tracked" : state),
        ),
      }))
      .filter(({ quests }) => quests.length > 0);
  });

  function mentionsFilter({
    title,
    description,
    objectives,
  }: QuestEntry): boolean {
    return [
      title,
      description ?? "",
      ...objectives.map(({ text }) => text),
    ].some((text) => text.toLowerCase().includes(wanted));
  }
</script>

<div class="box">
  <div class="top">
    <h2 class="caption">Quests</h2>
    {#if long}
      <input
        type="search"
        class="field small"
        aria-label="Find a quest"
        placeholder="Find a quest"
        bind:value={filter}
      />
    {/if}
    {#if log.accepted > 0}
      <p class="places">{log.accepted} of {log.limit} accepted</p>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="groups" role="group" aria-label="Quest log" tabindex="0">
    {#each groups as { standing, quests } (standing.id)}
      {@const open =
        wanted !== "" || (unfolded[standing.id] ?? quests.length <= handful)}
      {#if standing.id === "tracked"}
        <h3 class="spoken">{standing.label}</h3>
      {:else}
        <h3>
          <button
            class="caption"
            aria-expanded={open}
            disabled={wanted !== ""}
            onclick={() => (unfolded[standing.id] = !open)}
          >
            {#if open}<ChevronDown />{:else}<ChevronRight />{/if}
            {standing.label}
            <span>{quests.length}</span>
          </button>
        </h3>
      {/if}
      {#if open}
        {#each quests as quest (quest.id)}
          <Quest {quest} {standing} brief={long} {oncommand} />
        {/each}
      {/if}
    {:else}
      <p class="none">
        {wanted === ""
          ? "Nothing is asked of you yet."
          : "No quest mentions that."}
      </p>
    {/each}
  </div>
</div>

<style>
  .box {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .top {
    display: flex;
    flex: none;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    height: 2.375rem;
    padding: 0 var(--space-4);
    white-space: nowrap;
  }

  .places {
    color: var(--color-text-muted);
    font-size: var(--text-tiny);
  }

  .groups {
    position: relative;
    flex: 1;
    margin: 0 2px 2px;
    padding: 0 var(--space-3) var(--space-3);
    overflow-y: auto;
    outline-offset: -2px;
  }

  h3:not(.spoken) {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--color-panel);
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    padding: var(--space-2) var(--space-2) var(--space-1) 0.5625rem;
    outline-offset: -2px;

    &:enabled:hover {
      color: var(--color-text);
    }

    &::after {
      flex: 1;
      border-top: 1px solid var(--color-line);
      content: "";
    }
  }

  span {
    font-weight: 400;
  }

  .none {
    padding: var(--space-1);
    color: var(--color-text-muted);
    font-family: var(--font-book);
    font-style: italic;
  }
</style>
