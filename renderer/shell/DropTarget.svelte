<script lang="ts">
  import FolderPlus from "@lucide/svelte/icons/folder-plus";

  const { ondrop }: { ondrop: (path: string) => Promise<void> } = $props();

  let hovering = $state(false);

  function hover(event: DragEvent): void {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      hovering = true;
    }
  }

  async function drop(event: DragEvent): Promise<void> {
    hovering = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    for (const file of files) {
      event.preventDefault();
      await ondrop(window.questhold.pathOf(file));
    }
  }
</script>

<svelte:window
  ondragenter={hover}
  ondragover={hover}
  ondragleave={(event: DragEvent) =>
    (hovering &&= event.relatedTarget !== null)}
  ondrop={drop}
/>

{#if hovering}
  <!-- As a popover it lies above an open dialog. -->
  <div
    class="veil"
    popover="manual"
    role="status"
    {@attach (veil: HTMLElement) => veil.showPopover()}
  >
    <p class="floating"><FolderPlus /> Drop a game’s folder or zip to add it</p>
  </div>
{/if}

<style>
  .veil {
    display: grid;
    width: 100%;
    height: 100%;
    border: 0;
    outline: 2px dashed var(--color-accent);
    outline-offset: calc(-1 * var(--space-5));
    background: var(--color-scrim);
    pointer-events: none;
    place-items: center;
  }

  p {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-5) var(--space-6);
    font: var(--text-large) var(--font-book);
  }
</style>
