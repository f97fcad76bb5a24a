<script lang="ts">
  import { untrack } from "svelte";
  import type { Order } from "../../../engine/game/views.ts";
  import Diagram from "../../diagram/Diagram.svelte";
  import { inLayers } from "../../diagram/layers.ts";
  import { namesOf, standingOf, type Branch } from "./branch.ts";
  import Details from "./Details.svelte";
  import { neighbour } from "./neighbour.ts";

  interface Props {
    branches: readonly Branch[];
    isShared: boolean;
    onorder: (order: Order) => unknown;
  }

  const { branches, isShared, onorder }: Props = $props();
  const id = $props.id();

  const picture = untrack(() =>
    inLayers(
      branches.map(({ requires }) => requires),
      { width: 240, height: 42 },
      "LR",
    ),
  );
  let chosen = $state(
    untrack(() =>
      Math.max(
        0,
        branches.findIndex(
          ({ state }) => state === "begun" || state === "open",
        ),
      ),
    ),
  );
  const branch = $derived(branches[chosen]);

  function focus(index: number): void {
    document.getElementById(`${id}-${index}`)?.focus();
  }

  function act(): void {
    if (branch?.order && branch.problem === null) {
      onorder(branch.order);
      focus(chosen);
    }
  }

  function pressKey(event: KeyboardEvent): void {
    const target = neighbour(picture.places, chosen, event.key);
    if (target !== undefined) {
      event.preventDefault();
      focus(target);
    } else if (
      event.key === "Enter" &&
      !event.repeat &&
      branch?.state === "open"
    ) {
      act();
    }
  }
</script>

<p class="detail">
  Choose with the arrow keys, and research with <kbd>Enter</kbd>. The clock
  {isShared ? "runs on" : "waits"} while this is open.
</p>
<div class="frame" {@attach () => untrack(() => focus(chosen))}>
  <Diagram label="Technologies" {picture} {chosen}>
    {#snippet content(index: number)}
      {@const one = branches[index]}
      {#if one}
        <button
          id="{id}-{index}"
          class={[one.state, { rival: branch?.rivals.includes(index) }]}
          style:--progress="{one.progress}%"
          tabindex={index === chosen ? 0 : -1}
          aria-current={index === chosen}
          aria-describedby={index === chosen ? `${id}-details` : undefined}
          onfocus={() => (chosen = index)}
          onkeydown={pressKey}
        >
          {#if one.picture}<img
              src={one.picture}
              alt=""
              draggable="false"
            />{/if}
          <span class="words">
            <span class="name truncated">{one.name}</span>
            <span class="standing truncated">
              {standingOf(one)}
              {#if one.rivals.length > 0 && one.state !== "known" && one.state !== "ruledOut"}
                · this or {namesOf(branches, one.rivals)}
              {/if}
            </span>
          </span>
        </button>
      {/if}
    {/snippet}
  </Diagram>
</div>
{#if branch}
  <Details id="{id}-details" {branch} {branches} onact={act} />
{/if}

<style>
  .frame {
    display: grid;
    max-height: max(10rem, 92vh - 16.5rem);
    margin: var(--space-2) 0 var(--space-3);
    overflow: auto;
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);
    scroll-padding: var(--space-4);
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0 var(--space-2);
    border: 1px solid var(--color-line-strong);
    border-radius: var(--radius-small);
    background:
      linear-gradient(var(--color-accent), var(--color-accent)) bottom left /
        var(--progress) 0.25rem no-repeat,
      var(--color-raised);
    font-size: var(--text-small);
    line-height: 1.25;
    text-align: left;

    &[aria-current="true"] {
      background-color: var(--color-hover);
    }
  }

  img {
    flex: none;
    width: 2rem;
    height: 2rem;
    object-fit: contain;
  }

  .words {
    display: grid;
  }

  .name {
    font-weight: 600;
  }

  .standing {
    color: var(--tone, var(--color-text-muted));
    font-size: var(--text-tiny);
  }

  .known {
    --tone: var(--color-success);
  }

  .open,
  .begun {
    --tone: var(--color-accent);
  }

  .ruledOut,
  .rival:not(.known) {
    --tone: var(--color-danger);
  }

  .known,
  .open,
  .begun,
  .rival {
    border-color: var(--tone);
  }

  .locked,
  .ruledOut {
    border-style: dashed;
    color: var(--color-text-muted);

    img {
      opacity: 0.6;
    }
  }

  .ruledOut .name {
    text-decoration: line-through;
  }
</style>
