<script lang="ts">
  import type { GameCard } from "../../../electron/channels.ts";
  import type { Order } from "../../../engine/game/views.ts";
  import type { Playthrough } from "../../game/playthrough.svelte.ts";
  import { assetAddress } from "../../menu/asset-address.ts";
  import Tree from "./Tree.svelte";

  interface Props {
    game: GameCard;
    playthrough: Playthrough;
    isShared: boolean;
    isWatching: boolean;
  }

  const { game, playthrough, isShared, isWatching }: Props = $props();

  const legend = $derived(playthrough.tiles.stay?.town.setting.legend);
  const branches = $derived(
    (legend?.technologies ?? []).flatMap(
      ({ name, description, sprite }, index) => {
        const view = playthrough.hud?.settlement?.technologies[index];
        const picture = sprite && assetAddress(game, sprite);
        const barred = isWatching &&
          view?.order && {
            problem: view.problem ?? "A replay takes no orders.",
          };
        return view ? { ...view, ...barred, name, description, picture } : [];
      },
    ),
  );
</script>

<!-- An author's edit may bring another tree. -->
{#key branches.map(({ requires }) => requires.join()).join(";")}
  <Tree
    {branches}
    {isShared}
    onorder={(order: Order) => playthrough.send({ type: "order", order })}
  />
{/key}
