<!-- Whose colour is whose, and who is friend, foe or out, in a corner of the map. -->
<script lang="ts">
  import type { Room } from "../../../engine/game/network/protocol.ts";
  import type { Setting } from "../../../engine/game/views.ts";
  import { seatColour, stanceOf } from "../town/seats.ts";

  interface Props {
    setting: Setting;
    out: readonly number[];
    /** Of a shared match. */
    occupants?: Room["occupants"] | undefined;
  }

  const { setting, out, occupants }: Props = $props();
  const presences = { here: "", held: "seat held", away: "AI playing" };
</script>

{#if setting.seats.length > 1}
  <ul class="floating" aria-label="Sides">
    {#each setting.seats as name, seat (seat)}
      {@const stance = stanceOf(setting, seat)}
      {#if stance !== "own"}
        {@const standing = out.includes(seat) ? "out" : stance}
        <li class={standing}>
          <span class="colour" style:background={seatColour(seat)}></span>
          <span class="truncated">
            <bdi>{occupants?.[seat]?.name ?? name}</bdi>
            {#if occupants && standing !== "out"}<i>
                {presences[occupants[seat]?.presence ?? "away"]}
              </i>{/if}
          </span>
          <span class="caption">{standing}</span>
        </li>
      {/if}
    {/each}
  </ul>
{/if}

<style>
  ul {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    max-width: 35%;
    padding: var(--space-1) var(--space-3);
    box-shadow: none;
    font-size: var(--text-tiny);
    pointer-events: none;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: center;
  }

  .colour {
    width: 0.625rem;
    height: 0.625rem;
    border-radius: 50%;
    outline: 1px solid var(--color-edge);
  }

  i {
    color: var(--color-text-muted);
  }

  .out .truncated {
    color: var(--color-text-muted);
    text-decoration: line-through;
  }

  .ally .caption {
    color: var(--color-success);
  }

  .enemy .caption {
    color: var(--color-danger);
  }
</style>
