/** The page's colour in each theme, shown before the page is drawn and while it is resized. */
export const backgrounds = {
  light: "#f9f4e8",
  dark: "#16181e",
  contrast: "#000",
};
