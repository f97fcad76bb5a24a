<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import type {
    SkirmishMap,
    SkirmishOffer,
  } from "../../engine/game/skirmish/offer.ts";
  import { largestSeed } from "../../engine/settlement/records.ts";
  import { anySeed, mapOf, type MapChoice } from "./map-choice.ts";

  interface Props {
    offer: SkirmishOffer;
    choice: MapChoice;
    onmap?: (map: SkirmishMap | undefined) => void;
    /** A choice has been made, which a seed that is still being typed has not. */
    onsettled?: () => void;
  }

  let { offer, choice = $bindable(), onmap, onsettled }: Props = $props();
  const id = $props.id();
  const sizes = [64, 96, 128, 192, 256];

  const map = $derived(mapOf(offer, choice.scenario));

  function settle(change: Partial<MapChoice>): void {
    choice = { ...choice, ...change };
    onsettled?.();
  }

  function chooseMap(scenario: string): void {
    const chosen = mapOf(offer, scenario);
    settle({
      scenario,
      seed: chosen?.generated?.seed ?? choice.seed,
      size: null,
    });
    onmap?.(chosen);
  }
</script>

<div class="row">
  <div class="choice map">
    <label class="caption" for="{id}-map">Map</label>
    <select
      id="{id}-map"
      class="field"
      aria-describedby="{id}-about"
      bind:value={() => choice.scenario, chooseMap}
    >
      {#each offer.maps as one (one.scenario)}
        <option value={one.scenario}>{one.title}</option>
      {/each}
    </select>
  </div>
  {#if map?.generated}
    {@const { width, height } = map.generated}
    <div class="choice">
      <label class="caption" for="{id}-size">Size</label>
      <select
        id="{id}-size"
        class="field"
        bind:value={() => choice.size, (size) => settle({ size })}
      >
        {#if width !== height || !sizes.includes(width)}
          <option value={null}>{width} × {height}</option>
        {/if}
        {#each sizes as side (side)}
          <option value={side === width && side === height ? null : side}>
            {side} × {side}
          </option>
        {/each}
        {#if choice.size !== null && !sizes.includes(choice.size)}
          <option value={choice.size}>{choice.size} × {choice.size}</option>
        {/if}
      </select>
    </div>
    <div class="choice">
      <label class="caption" for="{id}-seed">Seed</label>
      <input
        id="{id}-seed"
        class="field"
        type="number"
        required
        min="0"
        max={largestSeed}
        bind:value={() => choice.seed, (seed) => (choice = { ...choice, seed })}
        onchange={onsettled}
      />
    </div>
    <button
      type="button"
      class="button dice"
      aria-label="Another map"
      title="Another map"
      onclick={() => settle({ seed: anySeed() })}
    >
      <Dices />
    </button>
  {/if}
</div>
<p id="{id}-about" class="detail">{map?.description}</p>

<style>
  .row {
    display: flex;
    gap: var(--space-3);
    align-items: end;
  }

  .choice {
    display: grid;
    flex: 2 1 0;
    gap: var(--space-2);
    min-width: 0;
  }

  .map {
    flex-grow: 3;
  }

  .dice {
    min-height: 2.625rem;
    padding: 0 var(--space-3);
  }
</style>
