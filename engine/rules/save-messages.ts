/** The sentences about saving and loading. */
export const saveMessages = {
  saved: "Saved as “{label}”.",
  saveFailed: "“{label}” was not saved. {reason}",
  saveNeedsLabel: "Give the save a name, as in “save cellar”.",
  autosaveFailed:
    "Your progress is not being saved. {reason} You can play on; saving is tried again as you play.",
  loaded: "Loaded “{label}”.",
  loadedAutosave: "Loaded the autosave of {label}.",
  loadedPrevious:
    "This is the version before the newest, which could not be opened. {reason}",
  loadFailed: "“{label}” could not be loaded. {reason}",
  historyLost:
    "Part of this game’s transcript is missing, so undo stops here. The game itself is whole.",
  noSuchSave: "There is no save called “{label}”.",
  unreadableSaves: "Some saves cannot be read; “load” alone lists them.",
  saveLabels: "You can load {labels}.",
  noSaves: "Nothing has been saved under a name.",
  noMenu: "A script has no menu.",
};
