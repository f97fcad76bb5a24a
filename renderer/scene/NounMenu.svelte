<!-- What can be done with a clicked thing. A group opens in place of the list that holds it. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Command, NounAction } from "../../engine/game/views.ts";
  import { moveFocusByArrows } from "../shell/arrow-keys.ts";

  type Group = Extract<NounAction, { options: unknown }>;

  const { oncommand }: { oncommand: (command: Command) => void } = $props();

  let source = $state.raw<HTMLElement | null>(null);
  /** The noun's own list, then each group that has been opened. */
  let path = $state.raw<readonly Group[]>([]);
  const group = $derived(path.at(-1));

  export async function open(
    noun: string,
    element: HTMLElement,
  ): Promise<void> {
    const options = await window.questhold.request("nounActions", noun);
    source = element;
    path = [{ label: element.innerText, options }];
  }

  function pick(action: NounAction): void {
    if ("options" in action) {
      path = [...path, action];
    } else {
      path = [];
      oncommand(action.command);
    }
  }

  function back(): void {
    path = path.slice(0, -1);
    if (path.length === 0) {
      source?.focus();
    }
  }

  function show(menu: HTMLElement): void {
    menu.showPopover({ source: source ?? undefined });
    menu.querySelector<HTMLElement>("button:not(.back)")?.focus();
  }

  function pressKey(
    event: KeyboardEvent & { currentTarget: HTMLElement },
  ): void {
    moveFocusByArrows(event);
    if (event.key === "Escape" || event.key === "ArrowLeft") {
      event.preventDefault();
      back();
    } else if (
      event.key === "ArrowRight" &&
      event.target instanceof HTMLElement &&
      event.target.ariaHasPopup !== null
    ) {
      event.target.click();
    }
  }

  function closeIfLeft({
    currentTarget,
    relatedTarget,
  }: FocusEvent & { currentTarget: HTMLElement }): void {
    if (
      relatedTarget instanceof Node &&
      !currentTarget.contains(relatedTarget)
    ) {
      path = [];
    }
  }
</script>

{#key group}
  {#if group}
    <div
      class="floating"
      role="menu"
      tabindex="-1"
      popover="auto"
      aria-label={group.label}
      onkeydown={pressKey}
      onfocusout={closeIfLeft}
      {@attach show}
    >
      {#if path.length > 1}
        <button
          class="back caption"
          role="menuitem"
          tabindex="-1"
          aria-label="Back"
          onclick={back}
        >
          <ChevronLeft />{group.label}
        </button>
      {/if}
      {#each group.options as action, index (index)}
        <button
          role="menuitem"
          tabindex={index === 0 ? 0 : -1}
          aria-haspopup={"options" in action ? "menu" : null}
          onclick={() => pick(action)}
        >
          <span>{action.label}</span>
          {#if "options" in action}<ChevronRight />{/if}
        </button>
      {:else}
        <button role="menuitem" aria-disabled="true" onclick={back}>
          Not in sight
        </button>
      {/each}
    </div>
  {/if}
{/key}

<style>
  div {
    inset: auto;
    min-width: 10rem;
    max-width: 22rem;
    max-height: min(26rem, 70vh);
    margin: var(--space-1) 0;
    padding: var(--space-1);
    position-anchor: auto;
    position-area: bottom span-right;
    position-try-fallbacks:
      flip-block,
      flip-inline,
      flip-block flip-inline,
      right span-all,
      left span-all;
  }

  button {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    width: 100%;
    padding: 0.3125rem var(--space-2) 0.3125rem var(--space-3);
    border-radius: var(--radius-small);
    outline-offset: -2px;

    &:not(.back) {
      font-size: 0.875rem;
    }

    &:hover,
    &:focus-visible {
      background: var(--color-hover);
    }

    &[aria-disabled] {
      color: var(--color-text-muted);
      cursor: default;
    }
  }

  .back {
    padding-left: var(--space-1);
  }

  span {
    flex: 1;

    &::first-letter {
      text-transform: uppercase;
    }
  }
</style>
