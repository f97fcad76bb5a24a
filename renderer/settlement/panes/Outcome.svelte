<script lang="ts">
  import type {
    OutcomeView,
    SettlementHud,
    Setting,
  } from "../../../engine/game/views.ts";
  import { secondsIn } from "../../../engine/settlement/records.ts";
  import { clockTime } from "../clock-time.ts";
  import Card from "./Card.svelte";
  import Graphs from "./Graphs.svelte";

  interface Props {
    outcome: OutcomeView;
    title: string;
    settlement: SettlementHud;
    setting: Setting;
    onleave: () => void;
    /** Without it there is no button for a new skirmish. */
    onrematch?: (() => void) | undefined;
    /** Without it the match's replay is not offered. */
    onwatch?: ((replay: string) => unknown) | undefined;
  }

  const {
    outcome,
    title,
    settlement,
    setting,
    onleave,
    onrematch,
    onwatch,
  }: Props = $props();
  const { seconds, history } = $derived(settlement);
  const mayWatch = $derived(onwatch !== undefined);

  /** The newest that ends here. A save that was loaded at its end may have none. */
  async function findReplay(): Promise<string | undefined> {
    const cards = await window.questhold.request("listReplays");
    return cards.find(
      ({ mark }) => mark?.title === title && secondsIn(mark.tick) === seconds,
    )?.id;
  }
</script>

<Card label="Outcome">
  <div class="summary">
    <p class="caption">{title}</p>
    <h2 class={outcome.result}>
      {outcome.result === "won" ? "Victory" : "Defeat"}
    </h2>
    <p><span class="caption">Time</span> {clockTime(seconds)}</p>
    {#if history}<Graphs {history} {setting} {seconds} />{/if}
    <div class="actions">
      <button class="button primary" onclick={onleave}>
        {outcome.continues ? "Continue" : "Back to the menu"}
      </button>
      {#if onrematch}<button class="button" onclick={onrematch}>
          New skirmish
        </button>{/if}
      {#if mayWatch}
        {#await findReplay() then replay}
          {#if replay !== undefined}
            <button class="button" onclick={() => onwatch?.(replay)}>
              Watch replay
            </button>
          {/if}
        {/await}
      {/if}
    </div>
  </div>
</Card>

<style>
  .summary {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    text-align: center;
  }

  h2 {
    color: var(--color-accent);
    font: 550 2.25rem / 1.2 var(--font-book);
  }

  .lost {
    color: var(--color-danger);
  }

  .actions {
    position: sticky;
    bottom: calc(-1 * var(--space-5));
    width: 100%;
    margin-bottom: calc(-1 * var(--space-3));
    padding-block: var(--space-3);
    background: var(--color-raised);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: center;
  }
</style>
