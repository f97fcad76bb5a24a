<script lang="ts">
  import Coffee from "@lucide/svelte/icons/coffee";
  import Users from "@lucide/svelte/icons/users";
  import type { Settings } from "../../../electron/channels.ts";
  import type { HudView, SettlementHud } from "../../../engine/game/views.ts";
  import Aim from "../../game/Aim.svelte";
  import Figures from "../../game/Figures.svelte";
  import type { Commander } from "../controls/commander.svelte.ts";
  import { keyCap } from "../controls/keys.ts";
  import type { Pace } from "../controls/pace.svelte.ts";
  import type { Sprites } from "../drawing/sprites.ts";
  import ResearchButton from "../research/ResearchButton.svelte";
  import Speeds from "./Speeds.svelte";
  import Stock from "./Stock.svelte";

  interface Props {
    hud: HudView;
    settlement: SettlementHud;
    commander: Commander;
    sprites: Sprites;
    /** A replay has its clock in its own bar. */
    pace: Pace | undefined;
    keys: Settings["keys"];
    onresearch: () => void;
  }

  const { hud, settlement, commander, sprites, pace, keys, onresearch }: Props =
    $props();
  const { population, housing, idleWorkers } = $derived(settlement);
  const { resources } = $derived(commander.town.setting.legend);
</script>

<section class="status-bar" aria-label="Status" aria-busy={commander.busy}>
  <ul aria-label="Stocks">
    {#each settlement.stocks as stock, kind (stock.id)}
      <Stock {stock} picture={sprites.get(resources[kind]?.sprite)} />
    {/each}
  </ul>
  <p
    class={["people", { crowded: population >= housing }]}
    title="{population} people, with room for {housing}"
  >
    <Users /><span class="spoken">Population:</span>
    {population} / {housing}
  </p>
  <button
    class={["button small", idleWorkers.length > 0 ? "idle" : "quiet"]}
    title="Next idle worker ({keyCap('idle', keys)})"
    onclick={() => commander.selectIdleWorker()}
  >
    <Coffee />{idleWorkers.length} idle
  </button>
  {#if settlement.technologies.length > 0}
    <ResearchButton
      technologies={settlement.technologies}
      cap={keyCap("research", keys)}
      onclick={onresearch}
    />
  {/if}
  <div class="aims">
    <p class="caption truncated">{hud.scene.place}</p>
    <Aim objective={hud.objective} />
  </div>
  <Figures {hud} />
  {#if pace}<Speeds {pace} seconds={settlement.seconds} {keys} />{/if}
</section>

<style>
  ul,
  .people {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
  }

  section,
  ul {
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
  }

  section {
    min-height: 2.5rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }

  .people {
    font-weight: 600;
    white-space: nowrap;
  }

  .crowded {
    color: var(--color-danger);
  }

  .button {
    min-width: 4.75rem;
  }

  .idle {
    color: var(--color-accent);
  }

  .aims {
    flex: 1 1 6rem;
    min-width: 0;
    padding-left: var(--space-3);
    border-left: 1px solid var(--color-line);
  }

  @container screen (width < 92rem) {
    section,
    ul {
      column-gap: 0.375rem;
    }

    .button {
      min-width: 0;
    }

    .aims {
      flex-basis: 4rem;
      padding-left: var(--space-2);
    }
  }
</style>
