export const appScheme = "questhold";
export const packScheme = "questhold-pack";

export const appOrigin = `${appScheme}://app`;
export const pageAddress = `${appOrigin}/index.html`;

/** A game's key is the host name, so each pack is an origin of its own. */
export function assetBaseOf(gameKey: string): string {
  return `${packScheme}://${gameKey}/`;
}
