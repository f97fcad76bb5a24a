<script lang="ts">
  import Hammer from "@lucide/svelte/icons/hammer";
  import Lock from "@lucide/svelte/icons/lock";
  import type { Legend, SettlementHud } from "../../../engine/game/views.ts";
  import { moveFocusByArrows } from "../../shell/arrow-keys.ts";
  import type { Commander } from "../controls/commander.svelte.ts";
  import type { Sprites } from "../drawing/sprites.ts";
  import Picture from "./Picture.svelte";

  interface Props {
    settlement: SettlementHud;
    commander: Commander;
    sprites: Sprites;
    onpick: () => void;
  }

  interface Cost {
    readonly name: string;
    readonly sprite: string | undefined;
    readonly amount: number;
    readonly lacking: number;
  }

  const { settlement, commander, sprites, onpick }: Props = $props();
  const id = $props.id();
  const { legend, seat } = $derived(commander.town.setting);
  let list: HTMLElement;

  export function focus(): void {
    list.querySelector("button")?.focus();
  }

  function costsOf({ cost = {} }: Legend["buildings"][number]): Cost[] {
    return legend.resources
      .map(({ id: resource, name, sprite }, kind) => {
        const amount = Object.hasOwn(cost, resource)
          ? (cost[resource] ?? 0)
          : 0;
        const lacking = amount - (settlement.stocks[kind]?.amount ?? 0);
        return { name, sprite, amount, lacking };
      })
      .filter(({ amount }) => amount > 0);
  }

  function inWords(costs: Cost[], field: "amount" | "lacking"): string {
    return costs
      .filter((cost) => cost[field] > 0)
      .map((cost) => `${cost[field]} ${cost.name}`)
      .join(", ");
  }

  function pick(kind: number): void {
    commander.plan(kind);
    onpick();
  }
</script>

<div class="menu">
  <h2 class="caption"><Hammer /> Build</h2>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its buttons) -->
  <ul bind:this={list} onkeydown={moveFocusByArrows}>
    {#each legend.buildings as building, kind (building.id)}
      {@const { problem = null, affordable } = settlement.buildable[kind] ?? {}}
      {@const costs = costsOf(building)}
      <li>
        <button
          class={{ locked: problem !== null }}
          aria-describedby="{id}-{kind}"
          aria-pressed={commander.ghost?.kind === kind}
          onclick={() => pick(kind)}
        >
          <Picture
            picture={sprites.get(building.sprite, seat)}
            name={building.name}
          />
          {#if problem !== null}<Lock />{/if}
          <span class="name truncated">{building.name}</span>
          <span class="costs" aria-hidden="true">
            {#each costs as { name, sprite, amount, lacking }, index (index)}
              <span class={{ lacking: lacking > 0 }}>
                <Picture picture={sprites.get(sprite, seat)} {name} />{amount}
              </span>
            {/each}
          </span>
        </button>
        <div class="tip floating" id="{id}-{kind}" role="tooltip">
          <p class="title">{building.name}</p>
          {#if building.description}<p>{building.description}</p>{/if}
          <p class="detail">Costs {inWords(costs, "amount") || "nothing"}.</p>
          {#if problem !== null}
            <p class="lacking">{problem}</p>
          {:else if !affordable}
            <p class="lacking">
              Its site will wait for {inWords(costs, "lacking")}.
            </p>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    display: contents;
  }

  h2 {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2);
  }

  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(7.5rem, 100%), 1fr));
    gap: 0.1875rem;
    max-height: 14.5rem;
    padding: var(--space-2);
    overflow-y: auto;
    anchor-name: --build-menu;
  }

  button {
    --size: 2rem;

    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 0.3125rem;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0.125rem 0.1875rem;
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-raised);
    font-size: var(--text-tiny);
    line-height: 1.25;

    > :global(:first-child) {
      grid-row: span 2;
    }

    &:hover {
      background: var(--color-hover);
    }

    &[aria-pressed="true"] {
      border-color: var(--color-accent);
      box-shadow: inset 0 0 0 1px var(--color-accent);
    }

    :global(.lucide) {
      position: absolute;
      top: 0.25rem;
      right: 0.25rem;
    }
  }

  .locked {
    background: none;
    color: var(--color-text-muted);

    :global(img) {
      filter: grayscale(1) opacity(0.6);
    }
  }

  .name {
    font-size: 0.75rem;
    font-weight: 600;
  }

  .costs,
  .costs span {
    --size: 0.8125rem;

    display: flex;
    align-items: center;
    white-space: nowrap;
  }

  .costs {
    flex-wrap: wrap;
    column-gap: 0.125rem;
  }

  .lacking {
    color: var(--color-danger);
  }

  .tip {
    position: fixed;
    top: anchor(--build-menu top);
    right: calc(anchor(--build-menu left) + var(--space-2));
    z-index: 1;
    display: none;
    gap: var(--space-1);
    width: min(17rem, 50vw);
    padding: var(--space-3);
    font-size: var(--text-small);
    pointer-events: none;
  }

  button:is(:hover, :focus-visible) + .tip {
    display: grid;
  }

  .title {
    font: 550 1.0625rem / 1.3 var(--font-book);
  }
</style>
