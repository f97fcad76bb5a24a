<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";

  import type { HudView } from "../../engine/game/views.ts";
  import type { CommandHistory } from "./history.ts";

  interface Props {
    history: CommandHistory;
    hud: HudView;
    online: (text: string) => void;
    onblank: () => void;
  }

  const { history, hud, online, onblank }: Props = $props();

  const mostCompletions = 4;
  /** Milliseconds for which a line that has been sent may wait for its reply. */
  const linger = 30;
  let field: HTMLInputElement;
  /** Set while the field still shows a line that has been sent. */
  let lingering: ReturnType<typeof setTimeout> | undefined;
  let completions = $state.raw<readonly string[]>([]);

  const placeholder = $derived.by(() => {
    if (hud.ending) {
      return "The story is over. You can still undo.";
    }
    return hud.choices.length > 0
      ? "Type a number, or do something else"
      : "What do you do?";
  });

  export function focus(): void {
    field.focus();
  }

  export function hasFocus(): boolean {
    return document.activeElement === field;
  }

  export function isEmpty(): boolean {
    return lingering !== undefined || field.value === "";
  }

  // Each game that is begun or loaded has a history of its own, and starts here.
  $effect(() => {
    history.rewind();
    focus();
  });

  // The status follows the reply, whose frame then has that much less to do.
  $effect(() => window.questhold.on("setHud", clearSent));
  $effect(() => endLingering);

  function endLingering(): void {
    clearTimeout(lingering);
    lingering = undefined;
  }

  function clearSent(): void {
    if (lingering !== undefined) {
      put("");
    }
  }

  /** Leaves no completion on offer, so that the next Tab moves the focus on. */
  function put(text: string): void {
    endLingering();
    field.value = text;
    completions = [];
  }

  async function suggest(): Promise<void> {
    endLingering();
    const line = field.value;
    const found =
      line.trim() === ""
        ? []
        : await window.questhold.request("complete", line);
    if (line === field.value && lingering === undefined) {
      completions = found
        .filter((completion) => completion !== line)
        .slice(0, mostCompletions);
    }
  }

  function submit(): void {
    const line = field.value;
    if (line.trim() === "") {
      put("");
      onblank();
    } else {
      online(line);
      // Emptying the field now would draw a frame, and the reply would have to wait for the next.
      lingering = setTimeout(clearSent, linger);
      history.add(line);
    }
  }

  function actionOf(event: KeyboardEvent): (() => void) | null {
    // Completions may still be those of a keystroke ago.
    const completion = completions.find((line) =>
      line.toLowerCase().startsWith(field.value.toLowerCase()),
    );
    switch (event.key) {
      case "Enter":
        return submit;
      case "ArrowUp":
      case "ArrowDown":
        return () =>
          put(history.step(event.key === "ArrowUp" ? -1 : 1, field.value));
      case "Tab":
        return completion === undefined || event.shiftKey
          ? null
          : () => put(completion);
      case "Escape":
        return isEmpty()
          ? null
          : () => {
              history.rewind();
              put("");
            };
      default:
        return null;
    }
  }

  function pressKey(event: KeyboardEvent): void {
    clearSent();
    // While an input method is composing, the keys are its own.
    const action = event.isComposing ? null : actionOf(event);
    if (action) {
      event.preventDefault();
      action();
    }
  }
</script>

<div class="line">
  <ChevronRight />
  <input
    bind:this={field}
    aria-label="Command"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    {placeholder}
    onbeforeinput={clearSent}
    oninput={suggest}
    onkeydown={pressKey}
  />
  {#if completions.length > 0}
    <div class="completions" role="group" aria-label="Completions">
      {#each completions as completion, index (index)}
        <button
          class="button small quiet"
          tabindex="-1"
          onclick={() => {
            put(completion);
            focus();
          }}
        >
          {#if index === 0}<kbd aria-hidden="true">Tab</kbd>{/if}
          {completion.trimEnd().split(" ").at(-1)}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .line {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    height: min(2.75rem, 16vh);
    padding: 0 var(--space-2);
    border: 1px solid var(--color-edge);
    border-radius: 0.5rem;
    background: var(--color-raised);
    color: var(--color-accent);
    contain: strict;

    &:has(input:focus) {
      border-color: var(--color-focus);
    }
  }

  input {
    flex: 1;
    min-width: 50%;
    height: 100%;
    padding-bottom: 0.125rem;
    outline: 0;
    color: var(--color-text);
    font: var(--text-story) var(--font-story);
    caret-color: var(--color-accent);

    &::placeholder {
      font-style: italic;
    }
  }

  /* Those that do not fit wrap out of sight. */
  .completions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    height: 1.625rem;
    overflow: clip;
  }

  button:first-child {
    color: var(--color-text);
  }
</style>
