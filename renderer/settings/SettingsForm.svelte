<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import type { Settings } from "../../electron/channels.ts";
  import Options from "./Options.svelte";
  import type { Preferences } from "./preferences.svelte.ts";
  import Switch from "./Switch.svelte";

  const { preferences }: { preferences: Preferences } = $props();

  const switches = [
    ["tutorial", "Tutorial", "Teach the commands when a game begins."],
    [
      "deadEndWarning",
      "Dead-end warning",
      "Say when the game can no longer be won.",
    ],
    ["pictures", "Room pictures", "Show them in games that have any."],
    [
      "edgeScrolling",
      "Edge scrolling",
      "Move a settlement’s map when the pointer is at its edge.",
    ],
    ["isometric", "Isometric view", "See a settlement from a corner."],
  ] as const;
  const scales = [0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3];
  const settings = $derived(preferences.current);
  const smaller = $derived(
    scales.findLast((scale) => scale < settings.textScale),
  );
  const larger = $derived(scales.find((scale) => scale > settings.textScale));
</script>

{#snippet about(name: string, detail: string)}
  <div>
    <p class="name">{name}</p>
    <p class="detail">{detail}</p>
  </div>
{/snippet}

<ul>
  <li>
    {@render about("Theme", "The colours of the window.")}
    <Options
      label="Theme"
      options={[
        { value: "system", label: "System" },
        { value: "dark", label: "Dark" },
        { value: "light", label: "Light" },
        { value: "contrast", label: "High contrast" },
      ]}
      value={settings.theme}
      onchange={(theme: Settings["theme"]) => preferences.change({ theme })}
    />
  </li>
  <li>
    {@render about("Typeface", "The letters that the story is set in.")}
    <Options
      label="Typeface"
      options={[
        { value: "serif", label: "Book" },
        { value: "sans", label: "Plain" },
      ]}
      value={settings.typeface}
      onchange={(typeface: Settings["typeface"]) =>
        preferences.change({ typeface })}
    />
  </li>
  <li>
    {@render about("Text size", "Text also grows with the window.")}
    <div class="stepper">
      <button
        class="button square"
        aria-label="Smaller text"
        disabled={smaller === undefined}
        onclick={() => preferences.change({ textScale: smaller })}
      >
        <Minus />
      </button>
      <output aria-label="Text size">
        {Math.round(settings.textScale * 100)}%
      </output>
      <button
        class="button square"
        aria-label="Larger text"
        disabled={larger === undefined}
        onclick={() => preferences.change({ textScale: larger })}
      >
        <Plus />
      </button>
    </div>
  </li>
  {#each switches as [key, name, detail] (key)}
    <li>
      {@render about(name, detail)}
      <Switch
        label={name}
        checked={settings[key]}
        onchange={(checked: boolean) => preferences.change({ [key]: checked })}
      />
    </li>
  {/each}
</ul>
<p class="sample">
  The candle leaned, and somewhere below a door <em>sighed</em> shut.
</p>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-3) 0;

    & + & {
      border-top: 1px solid var(--color-line);
    }
  }

  .name {
    font-weight: 500;
  }

  .stepper {
    display: flex;
    align-items: center;
  }

  output {
    width: 4rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .sample {
    padding: var(--space-4);
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);
    font: var(--text-story) / 1.6 var(--font-story);
  }
</style>
