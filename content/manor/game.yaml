format: 1
id: manor
title: "The Drowning of Sallow Manor"
author: "The Questhold contributors"
version: "1.0"
description: "October 1937. At dawn the new dam closes and the valley becomes a reservoir. You are the clerk sent to certify that its last house is empty. It is not."
cover: pictures/cover.svg
playerName: "Pym"
start: hall
welcome: "October 1937. At dawn the Scarsby Corporation Waterworks will close its new dam, and by Easter there will be ninety feet of drinking water over Sallowdale. The village has gone. The church has gone, in numbered crates. One house is left, and someone must certify that it is empty.\n\n“Get the key, {name},” said Miss Garth, the Resident Engineer, when she let you out at the gates. “And get the lights on first. By-law 40: no property changes hands after sunset, except by gas or electricity. And if you see Mr Loame, ask what’s keeping him.”\n\nMr Loame was sent on the same errand three years ago."

# A quest that is put aside keeps its count: a hive can only be told once.
questLog: { maxActive: 5, keepProgressOnAbandon: true }

levels:
  - { xp: 0, title: "Junior Clerk" }
  - { xp: 40, title: "Clerk" }
  - { xp: 110, title: "Tolerated Visitor" }
  - { xp: 200, title: "Guest" }
  - { xp: 320, title: "One of the Household" }

reactions:
  - verb: xyzzy
    say: "The Corporation does not recognise that form of words."
  - verb: sing
    say: "You give them a verse of “Shall We Gather at the River”, and then think about the words."
  - { verb: sleep, say: "That is how it began with Mr Loame." }
  - { verb: swim, say: "Come back at Easter." }
  - verb: pray
    say: "There is a precedent for floods, and it isn’t encouraging."
