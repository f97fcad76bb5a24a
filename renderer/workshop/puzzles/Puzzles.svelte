<!-- Which puzzle unlocks which. The arrows are only drawn; each box says the same in words. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { tick } from "svelte";
  import type { Puzzle } from "../../../engine/solver/verdict.ts";
  import Diagram from "../../diagram/Diagram.svelte";
  import { directNeeds, layOut } from "./layout.ts";

  const { puzzles }: { puzzles: readonly Puzzle[] } = $props();
  const id = $props.id();

  const needs = $derived(directNeeds(puzzles));
  const picture = $derived(layOut(needs));
  const unlocks = $derived(
    puzzles.map((_, index) =>
      picture.arrows.filter(({ from }) => from === index).map(({ to }) => to),
    ),
  );
  let chosen = $state(0);
  const related = $derived([
    ...(needs[chosen] ?? []),
    ...(unlocks[chosen] ?? []),
  ]);

  const zooms = [0.125, 0.25, 0.5, 0.75, 1, 1.5];
  let zoom = $state(1);
  const smaller = $derived(zooms.findLast((one) => one < zoom));
  const larger = $derived(zooms.find((one) => one > zoom));

  function boxOf(index: number): HTMLElement | null {
    return document.getElementById(`${id}-${index}`);
  }

  function centre(): void {
    boxOf(chosen)?.scrollIntoView({ block: "center", inline: "center" });
  }

  async function zoomTo(factor = zoom): Promise<void> {
    zoom = factor;
    await tick();
    centre();
  }

  /** A choice in a conversation has its quotation marks already. */
  function nameOf(index: number): string {
    const command = puzzles[index]?.command ?? "";
    return `${index + 1} ${command.startsWith("“") ? command : `“${command}”`}`;
  }

  function listed(indices: readonly number[] = []): string {
    const named = indices.slice(0, 5).map(nameOf);
    const more = indices.length > 5 ? ` and ${indices.length - 5} more` : "";
    return (named.join(", ") || "nothing") + more;
  }

  function linksOf(index: number): string {
    return `Needs ${listed(needs[index])}. Unlocks ${listed(unlocks[index])}.`;
  }

  function pressKey(event: KeyboardEvent): void {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: chosen - 1,
      ArrowRight: chosen + 1,
      ArrowUp: needs[chosen]?.at(-1) ?? chosen,
      ArrowDown: unlocks[chosen]?.[0] ?? chosen,
      Home: 0,
      End: puzzles.length - 1,
    };
    const target = targets[event.key];
    if (target !== undefined) {
      event.preventDefault();
      boxOf(target)?.focus();
    }
  }
</script>

<div class="tools">
  <p class="detail">
    <kbd>←</kbd> <kbd>→</kbd> follow the walkthrough, <kbd>↑</kbd> goes to what
    a puzzle needs, <kbd>↓</kbd> to what it unlocks.
  </p>
  <button
    class="button square"
    aria-label="Zoom out"
    disabled={smaller === undefined}
    onclick={() => zoomTo(smaller)}
  >
    <Minus />
  </button>
  <button
    class="button square"
    aria-label="Zoom in"
    disabled={larger === undefined}
    onclick={() => zoomTo(larger)}
  >
    <Plus />
  </button>
</div>
<div class="frame" {@attach () => void tick().then(centre)}>
  <Diagram label="Puzzles" {picture} {chosen} {zoom}>
    {#snippet content(index: number)}
      {@const { command, room, ending } = puzzles[index] ?? {}}
      <button
        id="{id}-{index}"
        class={{
          ending: ending !== undefined,
          related: related.includes(index),
        }}
        tabindex={index === chosen ? 0 : -1}
        aria-current={index === chosen}
        aria-describedby="{id}-{index}-links"
        title="{command} ({room})"
        onfocus={() => (chosen = index)}
        onkeydown={pressKey}
      >
        <span class="command">{command}</span>
        <span class="where truncated">
          {index + 1} · {ending === undefined ? room : `Ending: ${ending}`}
        </span>
      </button>
      <span id="{id}-{index}-links" hidden>{linksOf(index)}</span>
    {/snippet}
  </Diagram>
</div>
<p class="detail links">
  <strong>{nameOf(chosen)}</strong>
  · {puzzles[chosen]?.room}. {linksOf(chosen)}
</p>

<style>
  .tools {
    display: flex;
    gap: var(--space-1);
    align-items: center;

    p {
      flex: 1;
    }
  }

  .frame {
    display: grid;
    height: max(10rem, 92vh - 13.5rem);
    margin: var(--space-2) 0;
    overflow: auto;
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);
    scroll-padding: var(--space-6);
  }

  button[id] {
    display: grid;
    width: 100%;
    height: 100%;
    align-content: center;
    padding: 0 0.5em;
    overflow: hidden;
    border: 1px solid var(--color-line-strong);
    border-radius: 0.4em;
    background: var(--color-raised);
    font-size: calc(12.5 * var(--unit));
    line-height: 1.15;
    text-align: center;

    &.ending {
      border: 2px solid var(--color-success);
    }

    &.related,
    &[aria-current="true"] {
      border-color: var(--color-accent);
    }

    &[aria-current="true"] {
      background: var(--color-hover);
    }
  }

  .command {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    font-weight: 550;
  }

  .where {
    color: var(--color-text-muted);
    font-size: 0.88em;
  }

  .links {
    min-height: 2lh;
  }
</style>
