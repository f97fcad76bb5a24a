/** The sentences of hints, and of the warning that a game can no longer be won. */
export const hintMessages = {
  hintHere: "There is something to be done right here.",
  hintElsewhere: "There is something to be done in {place}.",
  hintWayFromHere: "You have not yet tried going {direction} from here.",
  hintWayFromPlace: "You have not yet tried going {direction} from {place}.",
  hintUnexplored: "There is somewhere that you have not explored yet.",
  hintThings: "Think about {things}.",
  hintAgain: "Ask again for a plainer hint.",
  hintChoice: "Choose “{choice}”",
  hintCommand: "Type: {command}",
  hintObjective: "I have no hint but your objective: {objective}",
  hintNone: "I have no hint to give here.",
  hintLost:
    "This game cannot be won from here, nor from any turn that undo can reach.",
  deadEnd:
    "This game can no longer be won. You can play on, or go back to the last turn at which it could be: {command}",
  deadEndUndone:
    "Undone: “{line}” and all that followed. You are back at turn {turn}, in {place}, and the game can be won.",
  noDeadEnd: "The game can still be won from here, so nothing was undone.",
  noTurnToWinFrom:
    "I know of no earlier turn from which the game can be won, so nothing was undone.",
};
