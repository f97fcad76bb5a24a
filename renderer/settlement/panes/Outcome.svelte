<script lang="ts">
  import type {
    OutcomeView,
    SettlementHud,
    Setting,
  } from "../../../engine/game/views.ts";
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
  }

  const { outcome, title, settlement, setting, onleave, onrematch }: Props =
    $props();
  const { seconds, history } = $derived(settlement);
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
