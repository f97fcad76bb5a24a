<script lang="ts">
  import { untrack } from "svelte";
  import type {
    SkirmishMap,
    SkirmishOffer,
  } from "../../engine/game/skirmish/offer.ts";
  import type {
    Skirmish,
    SkirmishSeat,
  } from "../../engine/game/skirmish/skirmish.ts";
  import Prompt from "../menu/Prompt.svelte";
  import { anySeed, skirmishOf, type MapChoice } from "./map-choice.ts";
  import MapChoices from "./MapChoices.svelte";
  import MapPreview from "./MapPreview.svelte";
  import Seats from "./Seats.svelte";

  interface Props {
    offer: SkirmishOffer;
    playerName: string;
    onbegin: (name: string, skirmish: Skirmish) => Promise<void>;
  }

  const { offer, playerName, onbegin }: Props = $props();

  const first = untrack(() => offer.maps[0]);
  let choice = $state.raw<MapChoice>({
    scenario: first?.scenario ?? "",
    seed: first?.generated?.seed ?? anySeed(),
    size: null,
  });
  let seats = $state(seatsOf(first));
  /** Seats that the player has set outlast a change of map. */
  let hasSetSeats = false;

  const skirmish = $derived(skirmishOf(offer, choice, $state.snapshot(seats)));

  function seatsOf(chosen: SkirmishMap | undefined): SkirmishSeat[] {
    return chosen?.seats.map((seat) => ({ ...seat })) ?? [];
  }

  function chooseMap(map: SkirmishMap | undefined): void {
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
      <MapChoices {offer} bind:choice onmap={chooseMap} />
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
</style>
