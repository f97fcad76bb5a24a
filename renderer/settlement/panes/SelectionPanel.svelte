<script lang="ts">
  import type { Settings } from "../../../electron/channels.ts";
  import type { Commander } from "../controls/commander.svelte.ts";
  import { keyCap } from "../controls/keys.ts";
  import type { Sprites } from "../drawing/sprites.ts";
  import { stanceOf } from "../town/seats.ts";
  import Gauge from "./Gauge.svelte";
  import PanelButton from "./PanelButton.svelte";
  import Picture from "./Picture.svelte";
  import Refusals from "./Refusals.svelte";

  interface Props {
    commander: Commander;
    sprites: Sprites;
    keys: Settings["keys"];
  }

  const { commander, sprites, keys }: Props = $props();
  const { panel, doubtful, seat } = $derived(commander.chosen);
  const { setting } = $derived(commander.town);
  const stance = $derived(stanceOf(setting, seat ?? setting.seat));
</script>

{#if panel}
  <div
    class={["panel", { roomy: commander.chosen.building && stance === "own" }]}
  >
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="facts" role="group" aria-label="Details" tabindex="0">
      <div class="head">
        <Picture picture={sprites.get(panel.sprite, seat)} name={panel.title} />
        <div>
          <h2>{panel.title}</h2>
          <p>
            {#if stance !== "own"}<span class={["caption", stance]}>
                {stance}
              </span>{/if}
            <span class="status">{panel.status}</span>
          </p>
        </div>
        {#if panel.queue.length > 0}
          <ol aria-label="In training">
            {#each panel.queue as action, position (position)}
              <li>
                <button
                  class="button small"
                  aria-label="Cancel {action.label}"
                  title="Cancel {action.label}"
                  disabled={!commander.takesOrders}
                  onclick={() => commander.act(action)}
                >
                  <Picture
                    picture={sprites.get(action.sprite, seat)}
                    name={action.label}
                  />
                </button>
              </li>
            {/each}
          </ol>
        {/if}
      </div>
      <ul>
        {#each panel.gauges as gauge, index (index)}
          <Gauge {gauge} picture={sprites.get(gauge.sprite, seat)} />
        {/each}
      </ul>
      <Refusals actions={panel.actions} />
      {#if panel.description !== null}
        <p class="description">{panel.description}</p>
      {/if}
    </div>
    {#if doubtful}
      <div class="actions">
        <p class="question" role="alert">Pull it down for good?</p>
        <button class="button small" onclick={() => commander.act(doubtful)}>
          Yes, demolish
        </button>
        <button class="button small primary" onclick={() => commander.cancel()}>
          Keep it
        </button>
      </div>
    {:else if panel.actions.length > 0 && commander.takesOrders}
      <div class="actions">
        {#if commander.fighters.length > 0}
          <button class="button small" onclick={() => commander.readyCharge()}>
            Attack-move
          </button>
        {/if}
        {#each panel.actions as action, index (index)}
          <PanelButton
            {action}
            picture={sprites.get(action.sprite, seat)}
            onclick={() => commander.act(action)}
          />
        {/each}
      </div>
    {/if}
  </div>
{:else}
  <div class="nothing">
    <h2 class="caption">Nothing selected</h2>
    <p class="detail">
      Click anything to see what it is doing.
      {#if commander.takesOrders}Drag a box round people, then right-click to
        send them.{/if}
    </p>
    <p class="detail">
      Press <kbd>{keyCap("army", keys)}</kbd> for all your soldiers.
    </p>
  </div>
{/if}

<style>
  .panel {
    display: flex;
    flex-direction: column;
    height: 100%;
    font-size: var(--text-small);
  }

  .facts {
    position: relative;
    display: grid;
    flex: 1;
    gap: 0.375rem;
    align-content: start;
    padding: var(--space-2) var(--space-3) var(--space-1);
    overflow-y: auto;
    outline-offset: -2px;
  }

  .head {
    --size: 2.5rem;

    display: flex;
    gap: var(--space-3);
    line-height: 1.3;
  }

  .head h2 {
    font: 550 1.0625rem / 1.3 var(--font-book);
  }

  .status {
    white-space: pre-line;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
    gap: var(--space-1) var(--space-3);
  }

  ol,
  .actions {
    --size: 1.375rem;

    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: center;
  }

  ol {
    max-width: 45%;
    margin-left: auto;
    place-content: start end;
  }

  ol .button {
    display: flex;
    padding: 0 0.125rem;
  }

  .actions {
    max-height: 56%;
    padding: var(--space-1) var(--space-3) var(--space-2);
    overflow-y: auto;
  }

  .description {
    color: var(--color-text-muted);
    font-size: var(--text-tiny);
  }

  .ally {
    color: var(--color-success);
  }

  .enemy {
    color: var(--color-danger);
  }

  .question {
    flex: 1;
    color: var(--color-danger);
    font-weight: 600;
  }

  .nothing {
    display: grid;
    gap: var(--space-2);
    height: 100%;
    padding: 0 var(--space-6);
    text-align: center;
    place-content: center;
  }
</style>
