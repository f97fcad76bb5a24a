<script lang="ts">
  import { modifier } from "../menu/modifier-key.ts";
  import type { Preferences } from "../settings/preferences.svelte.ts";
  import {
    controlAt,
    controls,
    isBindable,
    keyCap,
    rebind,
    type Control,
  } from "./controls/keys.ts";

  const { preferences }: { preferences: Preferences } = $props();
  const keys = $derived(preferences.current.keys);
  let listening = $state.raw<Control | null>(null);
  let news = $state("");

  const gestures = [
    [
      "Click, or drag a box",
      "Select. Shift adds; a double click takes all of a kind",
    ],
    ["Right-click", "Send people, or set a rally point. Shift queues"],
    ["Wheel", "Zoom about the pointer"],
    ["Middle-drag, or an edge", "Scroll"],
    ["Minimap", "Click to look there, right-click to send there"],
    [`${modifier} and a group’s key`, "Make the selected people that group"],
    [`${modifier} S`, "Save"],
    ["Enter, in a shared match", "Chat. Shift and Enter selects"],
  ];

  function listen(control: Control): void {
    listening = control;
    news = `Press a key for “${control.label}”, or click elsewhere to keep it.`;
  }

  function hear(event: KeyboardEvent): void {
    if (!listening || !isBindable(event.code)) {
      return;
    }
    event.preventDefault();
    const control = listening;
    listening = null;
    news = "";
    // Esc backs out, as everywhere, but it can be given back to the control that it began on.
    if (event.code !== "Escape" || control.code === "Escape") {
      const rival = controlAt(event.code, keys);
      void preferences.change({ keys: rebind(keys, control, event.code) });
      news = [control, ...(rival && rival !== control ? [rival] : [])]
        .map(({ name, label }) => `“${label}” is now ${keyCap(name, keys)}.`)
        .join(" ");
    }
  }

  function stopListening(): void {
    news = listening ? "" : news;
    listening = null;
  }

  function reset(): void {
    void preferences.change({ keys: {} });
    news = "The keys are as they were at first.";
  }
</script>

<ul aria-label="Keys">
  {#each controls as control (control.name)}
    <li>
      <button
        aria-pressed={listening === control}
        onclick={() => listen(control)}
        onkeydown={hear}
        onblur={stopListening}
      >
        {control.label}
        <kbd>{listening === control ? "…" : keyCap(control.name, keys)}</kbd>
      </button>
    </li>
  {/each}
</ul>
<div class="foot">
  <p class="detail" role="status">{news || "Click a key to change it."}</p>
  <button class="button small" onclick={reset}>Reset keys</button>
</div>
<dl>
  {#each gestures as [gesture, meaning] (gesture)}
    <dt>{gesture}</dt>
    <dd>{meaning}</dd>
  {/each}
</dl>

<style>
  ul {
    margin-top: var(--space-3);
    columns: 11rem;
    column-gap: var(--space-3);
  }

  li button,
  .foot {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
  }

  li button {
    width: 100%;
    min-height: 1.75rem;
    padding: 0 var(--space-2);
    border-radius: var(--radius-small);
    outline-offset: -2px;
    font-size: var(--text-small);

    &:hover {
      background: var(--color-hover);
    }

    &[aria-pressed="true"] {
      background: var(--color-accent);
      color: var(--color-on-accent);
    }
  }

  .foot {
    margin: var(--space-2) 0 var(--space-3);
    padding: var(--space-2) 0 var(--space-3) var(--space-2);
    border-bottom: 1px solid var(--color-line);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-4);
    padding-left: var(--space-2);
    font-size: var(--text-small);
  }

  dt {
    color: var(--color-accent);
  }
</style>
