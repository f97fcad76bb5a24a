<script lang="ts">
  import { mostSeats } from "../../engine/settlement/records.ts";

  interface Props {
    seat: number;
    team: number | undefined;
    disabled?: boolean;
    onchange: (team: number | undefined) => void;
  }

  const { seat, team, disabled = false, onchange }: Props = $props();
  const teams = Array.from({ length: mostSeats }, (_, index) => index + 1);
</script>

<select
  class="field small"
  aria-label="Team of seat {seat + 1}"
  {disabled}
  bind:value={() => team ?? 0, (chosen) => onchange(chosen || undefined)}
>
  <option value={0}>Alone</option>
  {#each teams as number (number)}
    <option value={number}>Team {number}</option>
  {/each}
</select>
