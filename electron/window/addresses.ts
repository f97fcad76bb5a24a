export const appScheme = "questhold";
export const packScheme = "questhold-pack";

export const appOrigin = `${appScheme}://app`;

/** The seed is that of `--seed`, from which the page then takes the maps that it offers. */
export function pageAddress(seed: number | null): string {
  return `${appOrigin}/index.html${seed === null ? "" : `?seed=${seed}`}`;
}

/**
 * A game's key is in the host name, so each pack is an origin of its own. So is
 * the version of its assets, because a page never loads one address twice.
 */
export function assetBaseOf(gameKey: string, version: string): string {
  return `${packScheme}://${gameKey}-v${version.slice(0, 12)}/`;
}

export function gameKeyIn(address: string): string {
  return new URL(address).host.replace(/-.*/u, "");
}
