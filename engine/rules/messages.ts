import { hintMessages } from "./hint-messages.ts";
import { saveMessages } from "./save-messages.ts";

/** The sentences about the game as a whole. */
export const gameMessages = {
  defaultName: "Traveller",
  byline: "by {author}",
  undone: "Undone: “{line}”. You are back at turn {turn}, in {place}.",
  nothingToUndo: "There is nothing to undo.",
  experience: "You gain {amount} experience.",
  levelReached: "Level {level}: {title}",
  score: "Turn {turn}. {done} of {quests} {quests|quest|quests} complete.",
  scoreLevel: "Level {level}, {title}, with {xp} experience.",
  matchWon: "Victory",
  matchLost: "Defeat",
  theEnd: "The End",
  gameOver: "The story is over. You can undo, load, restart or quit.",
  commandTooLong:
    "That line is too long: a command can have at most {limit} characters.",
  triggerLoop:
    "A fault in this game: its triggers keep setting each other off ({triggers}). They were stopped after {limit} rounds.",
  editRefused: "The edit {edit} names nothing in this game.",
  lostFromSave:
    "This game has changed since it was saved. These no longer exist: {ids}.",
  ...hintMessages,
  ...saveMessages,
};

export type GameMessage = keyof typeof gameMessages;
