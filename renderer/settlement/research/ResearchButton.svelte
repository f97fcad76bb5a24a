<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import type { TechnologyView } from "../../../engine/game/views.ts";

  interface Props {
    technologies: readonly TechnologyView[];
    /** Of its key. */
    cap: string;
    onclick: () => void;
  }

  const { technologies, cap, onclick }: Props = $props();
  const begun = $derived(technologies.find(({ state }) => state === "begun"));
  const canBegin = $derived(
    technologies.some(
      ({ state, problem }) => state === "open" && problem === null,
    ),
  );
</script>

<button
  class={["button small", canBegin ? "inviting" : "quiet"]}
  title="Research ({cap})"
  aria-label="Research"
  {onclick}
>
  <BookOpen />{#if begun}{begun.progress}%{/if}
</button>

<style>
  .inviting {
    color: var(--color-accent);
  }
</style>
