<!-- How a match went, one measure at a time. Each seat's line has dashes of its own, and a row of figures. -->
<script lang="ts">
  import type { Setting } from "../../../engine/game/views.ts";
  import type { MatchHistory } from "../../../engine/settlement/view.ts";
  import { clockTime } from "../clock-time.ts";
  import { seatColour, stanceOf } from "../town/seats.ts";

  interface Props {
    history: MatchHistory;
    setting: Setting;
    /** When the last sample was taken. */
    seconds: number;
  }

  const { history, setting, seconds }: Props = $props();

  const dashes = [
    "",
    "8 4",
    "2 4",
    "10 4 2 4",
    "14 6",
    "4 4",
    "2 8",
    "8 3 2 3 2 3",
  ];
  const stances = { own: "you", ally: "ally", enemy: "enemy" };
  const plot = { left: 40, right: 430, top: 10, bottom: 120 };

  let chosen = $state(0);
  const { label, samples } = $derived(
    history.measures[chosen] ?? { label: "", samples: [] },
  );
  const peaks = $derived(samples.map((line) => Math.max(0, ...line)));
  const most = $derived(Math.max(1, ...peaks));

  const shareOf = (step: number): number =>
    Math.min(1, (step * history.secondsPerSample) / Math.max(1, seconds));
  const heightOf = (value: number): number =>
    plot.bottom - ((plot.bottom - plot.top) * value) / most;
  const pointsOf = (line: readonly number[]): string =>
    line
      .map((value, step) => [
        plot.left + (plot.right - plot.left) * shareOf(step),
        heightOf(value),
      ])
      .join(" ");
</script>

{#snippet stroke(seat: number, points: string)}
  <polyline class="edge" {points} stroke-dasharray={dashes[seat]} />
  <polyline
    {points}
    stroke={seatColour(seat)}
    stroke-dasharray={dashes[seat]}
  />
{/snippet}

<div class="measures" role="group" aria-label="Graph">
  {#each history.measures as measure, index (index)}
    <button
      class={["button small", index === chosen ? "chosen" : "quiet"]}
      aria-pressed={index === chosen}
      onclick={() => (chosen = index)}
    >
      {measure.label}
    </button>
  {/each}
</div>
<svg viewBox="0 0 450 140" role="img" aria-label="{label} over the match">
  <path d="M{plot.left} {plot.top}V{plot.bottom}H{plot.right}" />
  <g text-anchor="end">
    <text x={plot.left - 6} y={plot.top + 4}>{most}</text>
    <text x={plot.left - 6} y={plot.bottom + 4}>0</text>
    <text x={plot.right} y="136">
      {clockTime(seconds)}
    </text>
  </g>
  <text x={plot.left} y="136">{clockTime(0)}</text>
  {#each samples as line, seat (seat)}
    {@render stroke(seat, pointsOf(line))}
  {/each}
</svg>
<table>
  <thead class="caption">
    <tr><th>{label}</th><th>Most</th><th>At the end</th></tr>
  </thead>
  <tbody>
    {#each samples as line, seat (seat)}
      <tr>
        <th scope="row">
          <svg viewBox="0 0 40 8" aria-hidden="true">
            {@render stroke(seat, "0,4 40,4")}
          </svg>
          {setting.seats[seat]} ({stances[stanceOf(setting, seat)]})
        </th>
        <td>{peaks[seat]}</td>
        <td>{line.at(-1)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .measures {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    justify-content: center;
  }

  .measures .button {
    padding-inline: var(--space-1);
    font-size: 0.75rem;
  }

  .chosen {
    color: var(--color-accent);
  }

  svg,
  table {
    width: 100%;
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
  }

  th svg {
    display: inline;
    width: 2.5rem;
    margin-right: var(--space-1);
  }

  th,
  td {
    font-weight: inherit;
    text-align: end;
  }

  th:first-child {
    text-align: start;
  }

  path {
    fill: none;
    stroke: var(--color-edge);
  }

  polyline {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  /* A pale seat's line must show on a pale theme. */
  .edge {
    stroke: #0009;
    stroke-width: 4;
  }

  text {
    fill: var(--color-text-muted);
    font-size: 11px;
  }
</style>
