<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { SkirmishOffer } from "../../engine/game/skirmish/offer.ts";
  import type { SkirmishSeat } from "../../engine/game/skirmish/skirmish.ts";
  import { fewestSeats, mostSeats } from "../../engine/settlement/records.ts";
  import RemoveButton from "./RemoveButton.svelte";
  import SeatMark from "./SeatMark.svelte";
  import SeatsButton from "./SeatsButton.svelte";
  import TeamChoice from "./TeamChoice.svelte";

  interface Props {
    offer: SkirmishOffer;
    seats: SkirmishSeat[];
    onchange: () => void;
  }

  let { offer, seats = $bindable(), onchange }: Props = $props();
  let adder = $state<{ focus(): void }>();

  function add(): void {
    seats.push({ strategy: offer.usual });
    onchange();
  }

  function remove(index: number): void {
    seats.splice(index, 1);
    adder?.focus();
    onchange();
  }
</script>

<table>
  <thead class="caption">
    <tr>
      <th scope="col">Seat</th>
      <th scope="col">Played by</th>
      <th scope="col" colspan="2">Team</th>
    </tr>
  </thead>
  <tbody>
    {#each seats as seat, index (seat)}
      {@const number = index + 1}
      <tr>
        <th scope="row"><SeatMark seat={index} /></th>
        <td>
          {#if index === 0 || offer.strengths.length === 0}
            <span class="fixed">{index === 0 ? "You" : "AI"}</span>
          {:else}
            <select
              class="field small"
              aria-label="Strength of seat {number}"
              bind:value={seat.strategy}
              {onchange}
            >
              {#each offer.strengths as { id, name } (id)}
                <option value={id}>AI: {name}</option>
              {/each}
            </select>
          {/if}
        </td>
        <td>
          <TeamChoice
            seat={index}
            team={seat.team}
            onchange={(team: number | undefined) => {
              seat.team = team;
              onchange();
            }}
          />
        </td>
        <td class="tool">
          {#if index > 0 && seats.length > fewestSeats}
            <RemoveButton name="seat {number}" onclick={() => remove(index)} />
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<SeatsButton
  bind:this={adder}
  unavailable={seats.length >= mostSeats}
  onclick={add}
>
  <Plus /> Add a seat
</SeatsButton>

<style>
  table {
    margin-top: var(--space-2);
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.1875rem var(--space-3) 0.1875rem 0;
    font-weight: inherit;
    text-align: start;
  }

  tbody th,
  .tool {
    width: 2.5rem;
    padding-right: 0;
  }

  td {
    width: 42%;
  }

  .fixed {
    padding-left: var(--space-3);
    font-size: var(--text-small);
  }
</style>
