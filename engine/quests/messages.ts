export const questMessages = {
  questOffered: "Quest offered: {quest}",
  questStarted: "New quest: {quest}",
  questAccepted: "Quest accepted: {quest}",
  questReady: "Quest ready: {quest}",
  questComplete: "Quest complete: {quest}",
  questFailed: "Quest failed: {quest}",
  questAbandoned: "Quest abandoned: {quest}",
  questReopened: "You can try again: {quest}",
  questTracked: "Now tracking: {quest}",
  objectiveComplete: "✓ Objective complete: {objective}",
  objectiveProgress: "{objective} ({count}/{target})",
  objectiveNext: "Next: {objective}",
  handInAnywhere: "Hand it in when you like.",
  handInTo: "Hand it in to {person}.",
  questUnknown: "You know of no such quest.",
  questMissing: "A fault in this game: it has no quest “{quest}” to start.",
  questIsDone: "“{quest}” is already complete.",
  questIsFailed: "“{quest}” has failed. You would have to retry it first.",
  questUnderWay: "You have already taken on “{quest}”.",
  questNotUnderWay: "You have not taken on “{quest}”.",
  questNotOffered: "That quest has not been offered to you.",
  questRequires: "“{quest}” must wait until you have finished “{required}”.",
  questRequiresUnknown:
    "“{quest}” must wait until you have finished something else.",
  questLogFull:
    "Your quest log is full ({limit} of {limit}). Finish or abandon a quest, then come back to “{quest}”.",
  questOfStory: "“{quest}” is part of the story, and cannot be abandoned.",
  questNotReady: "“{quest}” is not ready to be handed in.",
  questPersonAbsent:
    "“{quest}” must be handed in to {person}, who is not here.",
  questNotActive:
    "Only an active quest can be tracked, and “{quest}” is not one.",
  questNotFailed: "“{quest}” has not failed.",
  questStillFailing: "What made “{quest}” fail has not been put right.",
};

export type QuestMessage = keyof typeof questMessages;
