<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import type { Occupant, Room } from "../../engine/game/network/protocol.ts";
  import type { SkirmishOffer } from "../../engine/game/skirmish/offer.ts";
  import type { SkirmishSeat } from "../../engine/game/skirmish/skirmish.ts";
  import { fewestSeats, mostSeats } from "../../engine/settlement/records.ts";
  import RemoveButton from "../skirmish/RemoveButton.svelte";
  import SeatMark from "../skirmish/SeatMark.svelte";
  import SeatsButton from "../skirmish/SeatsButton.svelte";
  import TeamChoice from "../skirmish/TeamChoice.svelte";
  import { askHost } from "./ask-host.ts";

  interface Props {
    offer: SkirmishOffer;
    room: Room;
    own: number;
    /** The player is the leader, and the match is new. */
    arranges: boolean;
  }

  const { offer, room, own, arranges }: Props = $props();
  const { skirmish, occupants, leader, isResumed } = $derived(room);
  const { seats } = $derived(skirmish);
  const canAdd = $derived(seats.length < mostSeats);
  const canDrop = $derived(seats.length > fewestSeats && !occupants.at(-1));

  function arrange(changed: SkirmishSeat[], closed = room.closed): void {
    askHost({
      type: "arrange",
      skirmish: { ...skirmish, seats: changed },
      closed,
    });
  }

  /** Null opens the seat. "" closes it, in a game that names no strengths. */
  function assign(seat: number, strength: string | null): void {
    const others = room.closed.filter((other) => other !== seat);
    const strategy =
      strength === null || strength === "" ? offer.usual : strength;
    arrange(
      seats.with(seat, { ...seats[seat], strategy }),
      strength === null ? others : [...others, seat],
    );
  }

  function setTeam(seat: number, team: number | undefined): void {
    if (seat === own) {
      askHost({ type: "team", team });
    } else {
      arrange(seats.with(seat, { ...seats[seat], team }));
    }
  }

  function strengthOf(seat: number): string | null {
    const strategy = seats[seat]?.strategy ?? offer.usual;
    const named = offer.strengths.find(({ id }) => id === strategy);
    return room.closed.includes(seat) ? (named?.id ?? "") : null;
  }

  function notesOn({ isBot, roundTrip }: Occupant, seat: number): string {
    const notes = [
      seat === own && "you",
      seat === leader && "leader",
      isBot && "bot",
      `${roundTrip} ms`,
    ];
    return notes.filter(Boolean).join(" · ");
  }
</script>

<table aria-label="Seats">
  <thead class="caption">
    <tr>
      <th scope="col">Seat</th>
      <th scope="col">Played by</th>
      <th scope="col">Team</th>
      <th scope="col" colspan="2">Status</th>
    </tr>
  </thead>
  <tbody>
    {#each seats as { team }, seat (seat)}
      {@const occupant = occupants[seat]}
      {@const strength = strengthOf(seat)}
      <tr>
        <th scope="row"><SeatMark {seat} /></th>
        <td class="player">
          {#if occupant}
            <bdi>{occupant.name}</bdi>
            <span class="detail">{notesOn(occupant, seat)}</span>
          {:else}
            <select
              class="field small"
              aria-label="Player of seat {seat + 1}"
              disabled={!arranges}
              bind:value={() => strength, (chosen) => assign(seat, chosen)}
            >
              <option value={null}>Open</option>
              {#each offer.strengths as { id, name } (id)}
                <option value={id}>AI: {name}</option>
              {/each}
              {#if offer.strengths.length === 0 || strength === ""}<option
                  value=""
                >
                  AI
                </option>{/if}
            </select>
          {/if}
        </td>
        <td class="team">
          <TeamChoice
            {seat}
            {team}
            disabled={isResumed || !(arranges || seat === own)}
            onchange={(chosen: number | undefined) => setTeam(seat, chosen)}
          />
        </td>
        <td class="status">
          {#if occupant?.isReady}
            <span class="ready"><Check /> Ready</span>
          {:else if occupant}
            <span class="detail">Not ready</span>
          {:else if strength === null}
            <button
              class="button small"
              onclick={() => askHost({ type: "sit", seat })}
            >
              Sit here<span class="spoken">, in seat {seat + 1}</span>
            </button>
          {/if}
        </td>
        <td class="tool">
          {#if occupant && leader === own && seat !== own}
            <RemoveButton
              name={occupant.name}
              onclick={() => askHost({ type: "remove", seat })}
            />
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<div>
  {#if arranges}
    <SeatsButton
      unavailable={!canAdd}
      onclick={() => arrange([...seats, { strategy: offer.usual }])}
    >
      <Plus /> Add a seat
    </SeatsButton>
    <SeatsButton
      unavailable={!canDrop}
      onclick={() => arrange(seats.slice(0, -1))}
    >
      <Minus /> Drop the last seat
    </SeatsButton>
  {/if}
  <p class="detail">An AI plays an open seat until someone joins.</p>
</div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.25rem var(--space-3) 0.25rem 0;
    font-weight: inherit;
    text-align: start;
  }

  th {
    white-space: nowrap;
  }

  .player {
    width: 100%;
  }

  .player bdi {
    margin-right: var(--space-1);
    font-weight: 600;
  }

  .team {
    min-width: 7.5rem;
  }

  .status {
    min-width: 6rem;
    white-space: nowrap;
  }

  .tool {
    min-width: 2.25rem;
    padding: 0;
  }

  .ready {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    color: var(--color-success);
    font-size: var(--text-small);
    font-weight: 600;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
  }
</style>
