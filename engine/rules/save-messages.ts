/** The sentences about saving and loading. */
export const saveMessages = {
  saved: "Saved as “{label}”.",
  loaded: "Loaded “{label}”.",
};
