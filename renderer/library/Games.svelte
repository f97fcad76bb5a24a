<script lang="ts">
  import FileArchive from "@lucide/svelte/icons/file-archive";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Plus from "@lucide/svelte/icons/plus";
  import type { Shell } from "../shell/shell.svelte.ts";
  import GameTile from "./GameTile.svelte";

  const { shell }: { shell: Shell } = $props();
</script>

<div class="add">
  <button class="button" onclick={() => shell.addGame(null)}>
    <FolderOpen /> Choose a folder
  </button>
  <button class="button" onclick={() => shell.addGameFile()}>
    <FileArchive /> Choose a zip
  </button>
  <p class="detail">Or drop either anywhere on this window.</p>
  <button
    class="button primary"
    title="Start a game of your own from a small example"
    onclick={() => shell.newPack()}
  >
    <Plus /> New pack
  </button>
</div>
<ul>
  {#each shell.library?.games ?? [] as game (game.key)}
    <GameTile {shell} {game} />
  {/each}
</ul>

<style>
  .add {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    margin: var(--space-2) 0 var(--space-4);
  }

  p {
    flex: 1 1 10rem;
    margin-left: var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
