<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import ListChecks from "@lucide/svelte/icons/list-checks";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import type { GameCard } from "../../electron/channels.ts";
  import { isShortcut } from "../game/game-keys.ts";
  import type { Playthrough } from "../game/playthrough.svelte.ts";
  import type { Shell } from "../shell/shell.svelte.ts";
  import Health from "./Health.svelte";
  import Inspector from "./Inspector.svelte";
  import Standing from "./verdict/Standing.svelte";

  interface Props {
    shell: Shell;
    game: GameCard;
    playthrough: Playthrough;
  }

  const { shell, game, playthrough }: Props = $props();
  const { workshop } = $derived(playthrough);
  const id = $props.id();

  /** Where the focus was before it came into the pane. */
  let outside: HTMLElement | null = null;

  function noteFocus({
    relatedTarget,
    currentTarget,
  }: FocusEvent & { currentTarget: HTMLElement }): void {
    if (
      relatedTarget instanceof HTMLElement &&
      !currentTarget.contains(relatedTarget)
    ) {
      outside = relatedTarget;
    }
  }

  function borrowFocus(pane: HTMLElement): () => void {
    if (untrack(() => workshop.takeFocus())) {
      pane.focus();
    }
    return () => {
      if (document.activeElement === document.body) {
        outside?.focus();
      }
    };
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.key === "Escape") {
      event.preventDefault();
      workshop.toggle();
    } else if (playthrough.hud?.settlement && !isShortcut(event)) {
      // The town would take these for its own controls.
      event.stopPropagation();
    }
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the events come from its controls) -->
<aside
  aria-labelledby={id}
  tabindex="-1"
  onfocusin={noteFocus}
  onkeydown={pressKey}
  {@attach borrowFocus}
>
  <div class="top">
    <h2 {id}>Workshop</h2>
    <button
      class="button quiet square"
      aria-label="Close"
      title="Close"
      onclick={() => workshop.toggle()}
    >
      <X />
    </button>
  </div>
  <Health
    problems={workshop.reload?.problems ?? game.problems}
    reloadedAt={workshop.reload?.at}
    onopen={(file: string) => shell.openPackFile(game.key, file)}
  />
  {#if game.hasStory}<Standing {playthrough} />{/if}
  <Inspector {shell} {playthrough} hasStory={game.hasStory} />
  <div class="actions">
    {#if !playthrough.hud?.settlement}
      <button
        class="button small"
        title="Writes this playthrough as a transcript for questhold test"
        onclick={() => shell.recordTest()}
      >
        <ListChecks /> Record test
      </button>
    {/if}
    <button
      class="button small"
      title={game.folder}
      onclick={() => shell.openPackFile(game.key, "")}
    >
      <FolderOpen /> Open folder
    </button>
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex: 0 0 min(clamp(23rem, 27%, 28rem), 42%);
    flex-direction: column;
    min-width: 0;
    overflow-y: auto;
    border-left: 1px solid var(--color-edge);
    outline: 0;
    background: var(--color-panel);
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: min(var(--space-2), 1vh) var(--space-2) min(var(--space-2), 1vh)
      var(--space-4);
    border-bottom: 1px solid var(--color-line);
    background: var(--color-backdrop);
  }

  h2 {
    font: 550 1.1875rem / 1.6 var(--font-book);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--color-line);
  }
</style>
