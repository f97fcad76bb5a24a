/** Without a picture, a game is bound in cloth of a colour that its title picks. */
export function bindingHue(title: string): number {
  return Array.from(title).reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360,
    0,
  );
}
