<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { untrack } from "svelte";
  import type {
    SkirmishMap,
    SkirmishOffer,
  } from "../../engine/game/skirmish/offer.ts";
  import type {
    Skirmish,
    SkirmishSeat,
  } from "../../engine/game/skirmish/skirmish.ts";
  import { largestSeed } from "../../engine/settlement/records.ts";
  import Prompt from "../menu/Prompt.svelte";
  import MapPreview from "./MapPreview.svelte";
  import Seats from "./Seats.svelte";

  interface Props {
    offer: SkirmishOffer;
    playerName: string;
    onbegin: (name: string, skirmish: Skirmish) => Promise<void>;
  }

  const { offer, playerName, onbegin }: Props = $props();
  const id = $props.id();
  const sizes = [64, 96, 128, 192, 256];

  const first = untrack(() => offer.maps[0]);
  let scenario = $state(first?.scenario ?? "");
  /** Null while the field is empty. */
  let seed = $state<number | null>(first?.generated?.seed ?? anySeed());
  let size = $state<number | null>(null);
  let seats = $state(seatsOf(first));
  /** Seats that the player has set outlast a change of map. */
  let hasSetSeats = false;

  const map = $derived(offer.maps.find((one) => one.scenario === scenario));
  const hasSeed = $derived(
    seed !== null && Number.isInteger(seed) && seed >= 0 && seed <= largestSeed,
  );
  const skirmish = $derived.by((): Skirmish | null => {
    const choices = { scenario, seats: $state.snapshot(seats) };
    if (!map?.generated) {
      return choices;
    }
    return seed !== null && hasSeed
      ? { ...choices, seed, size: size ?? undefined }
      : null;
  });

  function anySeed(): number {
    return Math.floor(Math.random() * 100_000);
  }

  function seatsOf(chosen: SkirmishMap | undefined): SkirmishSeat[] {
    return chosen?.seats.map((seat) => ({ ...seat })) ?? [];
  }

  function chooseMap(chosen: string): void {
    scenario = chosen;
    seed = map?.generated?.seed ?? seed;
    size = null;
    if (!hasSetSeats) {
      seats = seatsOf(map);
    }
  }

  async function begin(name: string): Promise<void> {
    if (skirmish) {
      await onbegin(name, skirmish);
    }
  }
</script>

<Prompt
  label="Name"
  value={playerName}
  hint="What the game calls you. Earlier games keep their saves."
  action="Begin"
  onaccept={begin}
>
  <div class="columns">
    <div class="choices">
      <div class="row">
        <div class="choice map">
          <label class="caption" for="{id}-map">Map</label>
          <select
            id="{id}-map"
            class="field"
            aria-describedby="{id}-about"
            bind:value={() => scenario, chooseMap}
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
            <select id="{id}-size" class="field" bind:value={size}>
              {#if width !== height || !sizes.includes(width)}
                <option value={null}>{width} × {height}</option>
              {/if}
              {#each sizes as side (side)}
                <option value={side === width && side === height ? null : side}>
                  {side} × {side}
                </option>
              {/each}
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
              bind:value={seed}
            />
          </div>
          <button
            type="button"
            class="button dice"
            aria-label="Another map"
            title="Another map"
            onclick={() => (seed = anySeed())}
          >
            <Dices />
          </button>
        {/if}
      </div>
      <p id="{id}-about" class="detail">{map?.description}</p>
      <Seats {offer} bind:seats onchange={() => (hasSetSeats = true)} />
    </div>
    <MapPreview {skirmish} />
  </div>
</Prompt>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5);
    align-items: start;
    margin-top: var(--space-3);
  }

  .choices {
    display: grid;
    flex: 3 1 26rem;
    gap: var(--space-2);
    min-width: 0;
  }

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
